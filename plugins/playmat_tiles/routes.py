"""Works out where the tiles lie, and the route to each, from their reports of who touches which face."""

from __future__ import annotations

from collections.abc import Mapping

import attrs

from playmat_tiles.packets import MOST_HOPS, Report, Route, Tag
from playmat_tiles.poses import Cell, Pose


@attrs.frozen
class Routes:
    poses: dict[Tag, Pose] = attrs.field(factory=dict)
    """As seen from the cabled tile, which is the first."""
    routes: dict[Tag, Route] = attrs.field(factory=dict)
    relays: dict[Tag, Tag] = attrs.field(factory=dict)
    """The last tile on the route to each. The cabled tile is its own."""
    loose_ends: list[Route] = attrs.field(factory=list)
    """Routes to faces that touch something which no report confirms."""

    def cell_at(self, route: Route) -> Cell:
        """Returns the cell to which a route leads. Its relays must all be known."""
        relay = next((tag for tag, way in self.routes.items() if route and way == route[:-1]), None)
        return self.poses[relay].across(route[-1]) if relay else (0, 0)


def survey(reports: Mapping[Tag, Report], cabled: Tag) -> Routes:
    """Searches outwards from the cabled tile. Two tiles touch only if both say so, as one report may be stale."""
    if cabled not in reports:
        return Routes(loose_ends=[()])
    named = {report.name: report for report in reports.values()}
    found = Routes({cabled: Pose((0, 0))}, {cabled: ()}, {cabled: cabled})
    taken, queue = {(0, 0)}, [reports[cabled]]
    for report in queue:
        for face, name in enumerate(report.touches):
            if name is None or len(found.routes[report.tag]) == MOST_HOPS:
                continue
            route = (*found.routes[report.tag], face)
            other = named.get(name)
            if other is None or report.name not in other.touches:
                found.loose_ends.append(route)
                continue
            pose = found.poses[report.tag].neighbour(face, other.touches.index(report.name))
            if other.tag not in found.poses and pose.cell not in taken:
                found.poses[other.tag] = pose
                found.routes[other.tag] = route
                found.relays[other.tag] = report.tag
                taken.add(pose.cell)
                queue.append(other)
            elif found.poses.get(other.tag) != pose:
                found.loose_ends.append(route)
    return found
