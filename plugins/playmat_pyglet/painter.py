"""Puts layers of shapes on the screen with OpenGL."""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Sequence

from pyglet import gl
from pyglet.graphics.shader import Shader, ShaderProgram

from playmat_pyglet import shaders
from playmat_pyglet.bitmap import MOST_BITMAPS, Bitmap
from playmat_pyglet.canvas import Canvas
from playmat_pyglet.shapes import VERTEX, Batch, Shape, extent, touching
from playmat_pyglet.stencil import SIDE, Stencil


class Painter:
    """Its window's OpenGL context must be current whenever it is used."""

    def __init__(self) -> None:
        vertex = Shader(shaders.VERTEX, "vertex")
        self._programs = {
            kind: ShaderProgram(vertex, Shader(source, "fragment")) for kind, source in shaders.FRAGMENTS.items()
        }
        self._cloth = ShaderProgram(Shader(shaders.CLOTH_VERTEX, "vertex"), Shader(shaders.CLOTH_FRAGMENT, "fragment"))
        self._canvas, self._scale = Canvas(), 1.0
        self._painted: set[Shape] = set()
        self._stencils: dict[Stencil, gl.GLuint] = {}
        self._bitmaps: dict[Bitmap, gl.GLuint] = {}
        self._no_vertices, self._vertices, self._buffer = gl.GLuint(), gl.GLuint(), gl.GLuint()
        gl.glGenVertexArrays(1, self._no_vertices)
        gl.glGenVertexArrays(1, self._vertices)
        gl.glGenBuffers(1, self._buffer)
        self._describe_vertices()

    def fit(self, width: int, height: int, scale: float) -> None:
        """Sets the size in pixels, with `scale` pixels to a point."""
        self._canvas.fit(width, height, scale)
        self._scale, self._painted = scale, set()
        for program in self._programs.values():
            program["view"] = (width / scale, height / scale, scale)

    def forget(self) -> None:
        """Makes the next frame be painted whole."""
        self._painted = set()

    def paint(self, layers: Sequence[Sequence[Shape]]) -> None:
        """Paints the region in which shapes have come or gone. If none have, it paints the whole window."""
        shapes = {shape for layer in layers for shape in layer}
        changed = shapes ^ self._painted if self._painted else None
        self._painted = shapes
        region = extent(changed) if changed else None
        self._canvas.begin(region)
        if region:
            # The canvas rounds the region out by up to three pixels.
            layers = [touching(layer, region.grown(4 / self._scale)) for layer in layers]
        self._draw_all(layers)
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
            batches: dict[Batch, list[bytes]] = defaultdict(list)
            for batch, quad in layer:
                batches[batch].append(quad)
            for batch in sorted(batches, key=lambda batch: batch[0]):
                self._draw(batch, b"".join(batches[batch]))

    def _draw(self, batch: Batch, vertices: bytes) -> None:
        kind, texture, half_octaves = batch
        if isinstance(texture, Stencil):
            self._bind_stencil(texture, 2 ** (half_octaves / 2) * self._scale)
        elif isinstance(texture, Bitmap):
            self._bind_bitmap(texture)
        elif texture is not None:
            gl.glBindTexture(gl.GL_TEXTURE_2D, texture)
        self._programs[kind].use()
        gl.glBufferData(gl.GL_ARRAY_BUFFER, len(vertices), vertices, gl.GL_STREAM_DRAW)
        gl.glDrawArrays(gl.GL_TRIANGLES, 0, len(vertices) // VERTEX.size)

    def _bind_bitmap(self, bitmap: Bitmap) -> None:
        if bitmap in self._bitmaps:
            gl.glBindTexture(gl.GL_TEXTURE_2D, self._bitmaps[bitmap])
            return
        if len(self._bitmaps) >= MOST_BITMAPS:
            oldest = next(iter(self._bitmaps))
            gl.glDeleteTextures(1, self._bitmaps.pop(oldest))
        texture = self._bitmaps[bitmap] = gl.GLuint()
        gl.glGenTextures(1, texture)
        gl.glBindTexture(gl.GL_TEXTURE_2D, texture)
        size = bitmap.width, bitmap.height
        gl.glTexImage2D(gl.GL_TEXTURE_2D, 0, gl.GL_RGBA, *size, 0, gl.GL_RGBA, gl.GL_UNSIGNED_BYTE, bitmap.pixels)
        gl.glGenerateMipmap(gl.GL_TEXTURE_2D)
        gl.glTexParameteri(gl.GL_TEXTURE_2D, gl.GL_TEXTURE_MIN_FILTER, gl.GL_LINEAR_MIPMAP_LINEAR)
        for axis in (gl.GL_TEXTURE_WRAP_S, gl.GL_TEXTURE_WRAP_T):
            gl.glTexParameteri(gl.GL_TEXTURE_2D, axis, gl.GL_CLAMP_TO_EDGE)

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
        if stencil not in self._stencils:
            texture = self._stencils[stencil] = gl.GLuint()
            gl.glGenTextures(1, texture)
            gl.glBindTexture(gl.GL_TEXTURE_2D, texture)
            gl.glTexImage2D(
                gl.GL_TEXTURE_2D, 0, gl.GL_R8, SIDE, SIDE, 0, gl.GL_RED, gl.GL_UNSIGNED_BYTE, stencil.pixels()
            )
            gl.glGenerateMipmap(gl.GL_TEXTURE_2D)
            gl.glTexParameteri(gl.GL_TEXTURE_2D, gl.GL_TEXTURE_MIN_FILTER, gl.GL_LINEAR)
        gl.glBindTexture(gl.GL_TEXTURE_2D, self._stencils[stencil])
        gl.glTexParameteri(
            gl.GL_TEXTURE_2D, gl.GL_TEXTURE_BASE_LEVEL, max(1, min(6, round(math.log2(SIDE / pixels) - 0.3)))
        )
