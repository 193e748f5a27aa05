"""Puts layers of shapes on the screen with OpenGL."""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Sequence

from pyglet import gl
from pyglet.graphics.shader import Shader, ShaderProgram

from playmat_pyglet import shaders
from playmat_pyglet.canvas import Canvas
from playmat_pyglet.shapes import VERTEX, Ink, Kind, Shape, extent, touching
from playmat_pyglet.stencil import SIDE, Stencil


class Painter:
    """It needs its window's context to be current."""

    def __init__(self) -> None:
        vertex = Shader(shaders.VERTEX, "vertex")
        self._programs = {
            kind: ShaderProgram(vertex, Shader(source, "fragment")) for kind, source in shaders.FRAGMENTS.items()
        }
        self._cloth = ShaderProgram(Shader(shaders.CLOTH_VERTEX, "vertex"), Shader(shaders.CLOTH_FRAGMENT, "fragment"))
        self._canvas, self._scale = Canvas(), 1.0
        self._painted: set[Shape] = set()
        self._stencils: dict[Stencil, gl.GLuint] = {}
        self._no_vertices, self._vertices, self._buffer = gl.GLuint(), gl.GLuint(), gl.GLuint()
        gl.glGenVertexArrays(1, self._no_vertices)
        gl.glGenVertexArrays(1, self._vertices)
        gl.glGenBuffers(1, self._buffer)
        self._describe_vertices()

    def fit(self, width: int, height: int, scale: float) -> None:
        """Draw on so many pixels, at `scale` pixels to a point."""
        self._canvas.fit(width, height, scale)
        self._scale, self._painted = scale, set()
        for program in self._programs.values():
            program["view"] = (width / scale, height / scale, scale)

    def forget(self) -> None:
        """Have the next frame painted whole."""
        self._painted = set()

    def paint(self, layers: Sequence[Sequence[Shape]]) -> None:
        """Paint the part of the window in which shapes have come or gone; if none have, paint all of it."""
        shapes = {shape for layer in layers for shape in layer}
        changed = shapes ^ self._painted if self._painted else None
        self._painted = shapes
        part = extent(changed) if changed else None
        self._canvas.begin(part)
        # The canvas rounds the part out by up to three pixels.
        self._draw_all([touching(layer, part.grown(4 / self._scale)) for layer in layers] if part else layers)
        self._canvas.present()

    def _draw_all(self, layers: Sequence[Sequence[Shape]]) -> None:
        gl.glDisable(gl.GL_BLEND)
        gl.glBindVertexArray(self._no_vertices)
        self._cloth.use()
        gl.glDrawArrays(gl.GL_TRIANGLES, 0, 3)
        gl.glEnable(gl.GL_BLEND)
        gl.glBlendFunc(gl.GL_ONE, gl.GL_ONE_MINUS_SRC_ALPHA)
        gl.glBindVertexArray(self._vertices)
        gl.glBindBuffer(gl.GL_ARRAY_BUFFER, self._buffer)
        for layer in layers:
            by_ink: dict[Ink, list[bytes]] = defaultdict(list)
            for ink, quad in layer:
                by_ink[ink].append(quad)
            for ink, quads in sorted(by_ink.items(), key=lambda item: item[0][0]):
                self._draw(*ink, b"".join(quads))

    def _draw(self, kind: Kind, picture: Stencil | int | None, half_octaves: int, vertices: bytes) -> None:
        if isinstance(picture, Stencil):
            self._bind_stencil(picture, 2 ** (half_octaves / 2) * self._scale)
        elif picture is not None:
            gl.glBindTexture(gl.GL_TEXTURE_2D, picture)
        self._programs[kind].use()
        gl.glBufferData(gl.GL_ARRAY_BUFFER, len(vertices), vertices, gl.GL_STREAM_DRAW)
        gl.glDrawArrays(gl.GL_TRIANGLES, 0, len(vertices) // VERTEX.size)

    def _describe_vertices(self) -> None:
        gl.glBindVertexArray(self._vertices)
        gl.glBindBuffer(gl.GL_ARRAY_BUFFER, self._buffer)
        vectors = [(gl.GL_FLOAT, False, 16 * number) for number in range(3)]
        tints = [(gl.GL_UNSIGNED_BYTE, True, 48 + 4 * number) for number in range(6)]
        for location, (kind, normalised, offset) in enumerate(vectors + tints):
            gl.glEnableVertexAttribArray(location)
            gl.glVertexAttribPointer(location, 4, kind, normalised, VERTEX.size, offset)

    def _bind_stencil(self, stencil: Stencil, pixels: float) -> None:
        """The level of detail is chosen here, once: software GL is three times slower if it chooses by the pixel."""
        flat = gl.GL_TEXTURE_2D
        if stencil not in self._stencils:
            texture = self._stencils[stencil] = gl.GLuint()
            gl.glGenTextures(1, texture)
            gl.glBindTexture(flat, texture)
            gl.glTexImage2D(flat, 0, gl.GL_R8, SIDE, SIDE, 0, gl.GL_RED, gl.GL_UNSIGNED_BYTE, stencil.pixels())
            gl.glGenerateMipmap(flat)
            gl.glTexParameteri(flat, gl.GL_TEXTURE_MIN_FILTER, gl.GL_LINEAR)
        gl.glBindTexture(flat, self._stencils[stencil])
        gl.glTexParameteri(flat, gl.GL_TEXTURE_BASE_LEVEL, max(1, min(6, round(math.log2(SIDE / pixels) - 0.3))))
