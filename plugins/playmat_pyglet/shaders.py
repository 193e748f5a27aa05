"""A small program for each kind of shape. Edges are smoothed by distance, as multisampling is slow in software."""

from playmat_pyglet.shapes import Kind

CLOTH_VERTEX = """#version 330 core
out vec2 p;
void main() {
    p = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 4.0 - 1.0;
    gl_Position = vec4(p, 0, 1);
}"""

CLOTH_FRAGMENT = """#version 330 core
in vec2 p;
out vec4 colour;
void main() {
    float lamp = 1.0 / (1.0 + 1.25 * dot(p, p));
    colour = vec4(mix(vec3(0.0, 0.012, 0.05), vec3(0.105, 0.275, 0.325), lamp), 1);
}"""

VERTEX = """#version 330 core
layout(location = 0) in vec4 place;
layout(location = 1) in vec4 pose;
layout(location = 2) in vec4 own;
layout(location = 3) in vec4 tints[6];
uniform vec3 view;  // Width and height in points, and pixels to a point.
out vec2 p;
out vec2 unit;
flat out vec3 size;
flat out vec4 shape;
flat out vec4 t0, t1, t2, t3, t4, t5;
void main() {
    int corner = gl_VertexID % 6;
    corner = corner < 3 ? corner : corner - 2;
    p = (vec2(corner & 1, corner >> 1) * 2.0 - 1.0) * (place.zw + pose.y);
    unit = p / max(place.zw, 0.001);
    size = vec3(place.zw, view.z);
    shape = own;
    t0 = tints[0]; t1 = tints[1]; t2 = tints[2]; t3 = tints[3]; t4 = tints[4]; t5 = tints[5];
    float c = cos(pose.x), s = sin(pose.x);
    vec2 at = (place.xy + vec2(p.x * c - p.y * s, p.x * s + p.y * c)) / view.xy;
    gl_Position = vec4(at * 2.0 - 1.0, 0, 1);
}"""

# `p` is the place within the shape in points, and `unit` the same from -1 to 1. `size` is half its width and height,
# and the pixels to a point. `shape` holds the four numbers of its kind and t0 to t5 its tints, packed by shapes.py.
_HEAD = """#version 330 core
in vec2 p;
in vec2 unit;
flat in vec3 size;
flat in vec4 shape;
flat in vec4 t0, t1, t2, t3, t4, t5;
uniform sampler2D picture;
out vec4 colour;
float within(float beyond) { return clamp(0.5 - beyond, 0.0, 1.0); }
"""

_PLAIN = "vec3 patterned(vec3 paint, float number, vec2 at) { return paint; }"

# 0 is plain, 1 dots, 2 level stripes, 3 upright stripes, 4 a grid, 5 slanting stripes.
_PATTERNS = """
vec3 patterned(vec3 paint, float number, vec2 at) {
    vec2 cell = abs(fract(at) - 0.5);
    float slant = abs(fract((at.x + at.y) * 0.75) - 0.5);
    float away = slant - 0.17;
    if (number < 0.5) away = 1.0;
    else if (number < 1.5) away = length(cell) - 0.3;
    else if (number < 2.5) away = cell.y - 0.18;
    else if (number < 3.5) away = cell.x - 0.18;
    else if (number < 4.5) away = min(cell.x, cell.y) - 0.12;
    vec3 contrast = dot(paint, vec3(0.3, 0.6, 0.1)) > 0.58 ? paint * 0.35 : mix(paint, vec3(1), 0.75);
    return mix(paint, contrast, within(away / max(fwidth(at.y), 0.001)));
}"""

_BOX = """
void main() {
    vec2 q = abs(p) - size.xy + shape.x;
    float beyond = length(max(q, 0.0)) + min(max(q.x, q.y), 0.0) - shape.x;
    float cover = within(beyond / (2.0 * shape.y + 1.0 / size.z));
    vec4 fill = mix(t0, t1, clamp(unit.y * 0.5 + 0.5, 0.0, 1.0));
    float rim = t2.a * within(-(beyond + shape.z) * size.z);
    colour = mix(vec4(fill.rgb, 1) * fill.a, vec4(t2.rgb, 1), rim) * cover * cover * (3.0 - 2.0 * cover);
}"""

_HEX = """
void main() {
    vec2 q = p / size.x;
    float pixels = size.x * size.z;
    vec3 along = vec3(q.x, 0.5 * q.x + 0.866025 * q.y, 0.866025 * q.y - 0.5 * q.x);
    vec3 far = abs(along);
    float outward = max(far.x, max(far.y, far.z));
    vec4 face = along.z > 0.0 ? t2 : t5;
    if (far.y == outward) face = along.y > 0.0 ? t1 : t4;
    if (far.x == outward) face = along.x > 0.0 ? t0 : t3;
    float radius = length(q);
    float aside = sqrt(max(radius * radius - outward * outward, 0.0));
    float beyond = length(max(vec2(outward - 0.84, aside - 0.485), 0.0)) - 0.16;
    float seam = 0.5 * outward - 0.866025 * aside;

    float lamp = 1.0 / (1.0 + 9.0 * (aside * aside + (outward - 0.7) * (outward - 0.7)));
    float lit = clamp(max(face.r, max(face.g, face.b)) * 2.0 - 0.6, 0.0, 1.0);
    vec3 paint = patterned(face.rgb, face.a * 255.0, vec2(aside, outward) * 4.6 + vec2(0.5, 0.15));
    paint = paint * (0.66 + 0.42 * lamp) + 0.2 * lit * lamp * lamp;
    float pane = within(max(beyond + 0.11, 0.03 - seam - 0.06 * shape.y) * pixels);
    pane *= within((0.27 + 0.3 * shape.y - radius) * pixels);
    vec3 body = mix(vec3(0.045, 0.065, 0.1), face.rgb * 0.2, shape.y);
    vec3 edge = mix(vec3(0.13, 0.17, 0.22), vec3(0.9, 0.96, 1.0), shape.x);
    vec3 tile = mix(mix(body, paint, pane), edge, within(-(beyond + 0.04) * pixels));
    float ring = within((abs(radius - 0.56) - 0.025) * pixels) * shape.y;
    colour = vec4(mix(tile, vec3(1), ring), 1) * within(beyond * pixels);
}"""

_OUTLINE = """
void main() {
    vec2 q = abs(p) / size.x;
    vec2 side = q.y < 0.57735 * q.x ? q : vec2(0.5 * q.x + 0.866025 * q.y, abs(0.5 * q.y - 0.866025 * q.x));
    float beyond = (length(max(side - vec2(0.84, 0.485), 0.0)) - 0.16) * size.x;
    float edge = within((abs(beyond + shape.x) - shape.x) * size.z);
    colour = vec4(t0.rgb, 1) * t0.a * mix(edge, within(beyond), shape.y);
}"""

_SYMBOL = """
void main() {
    colour = vec4(t0.rgb, 1) * t0.a * texture(picture, unit * 0.5 + 0.5).r;
}"""

# The pattern keeps clear of the edge, where it would blur the shape.
_PATTERNED_SYMBOL = """
float cover(float x, float y) { return texture(picture, (unit + vec2(x, y)) * 0.5 + 0.5).r; }
void main() {
    float inside = min(min(cover(0.07, 0.07), cover(-0.07, 0.07)), min(cover(0.07, -0.07), cover(-0.07, -0.07)));
    colour = vec4(mix(t0.rgb, patterned(t0.rgb, shape.x, unit * 3.0), inside), 1) * t0.a * cover(0.0, 0.0);
}"""

_LETTER = """
void main() {
    colour = vec4(t0.rgb, 1) * t0.a * texture(picture, mix(shape.xy, shape.zw, unit * 0.5 + 0.5)).a;
}"""

_PICTURE = """
void main() {
    vec4 texel = texture(picture, unit * 0.5 + 0.5);
    colour = vec4(texel.rgb, 1) * texel.a;
}"""

FRAGMENTS = {
    Kind.PICTURE: _HEAD + _PICTURE,
    Kind.BOX: _HEAD + _BOX,
    Kind.HEX: _HEAD + _PLAIN + _HEX,
    Kind.PATTERNED_HEX: _HEAD + _PATTERNS + _HEX,
    Kind.OUTLINE: _HEAD + _OUTLINE,
    Kind.SYMBOL: _HEAD + _SYMBOL,
    Kind.PATTERNED_SYMBOL: _HEAD + _PATTERNS + _PATTERNED_SYMBOL,
    Kind.LETTER: _HEAD + _LETTER,
}
