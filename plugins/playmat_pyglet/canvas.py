"""Keeps the last frame, so that only the part that changes has to be painted again."""

from __future__ import annotations

import math

from pyglet import gl

from playmat_pyglet.geometry import Rect


class Canvas:
    """Its rows run from the top and its bytes are BGRA, as a window's are: Mesa's software GL then copies it
    to the window in 0.1 ms, where any other layout takes 5 ms."""

    def __init__(self) -> None:
        self._size, self._scale = (1, 1), 1.0
        self._texture, self._frame = gl.GLuint(), gl.GLuint()
        gl.glGenTextures(1, self._texture)
        gl.glGenFramebuffers(1, self._frame)

    def fit(self, width: int, height: int, scale: float) -> None:
        self._size, self._scale, flat = (width, height), scale, gl.GL_TEXTURE_2D
        gl.glBindTexture(flat, self._texture)
        gl.glTexImage2D(flat, 0, gl.GL_RGBA, width, height, 0, gl.GL_BGRA, gl.GL_UNSIGNED_BYTE, None)
        gl.glTexParameteri(flat, gl.GL_TEXTURE_MIN_FILTER, gl.GL_NEAREST)
        gl.glBindFramebuffer(gl.GL_FRAMEBUFFER, self._frame)
        gl.glFramebufferTexture2D(gl.GL_FRAMEBUFFER, gl.GL_COLOR_ATTACHMENT0, flat, self._texture, 0)

    def begin(self, part: Rect | None) -> None:
        """Limits drawing to a region, given in points. With no region, the whole canvas is drawn."""
        gl.glBindFramebuffer(gl.GL_FRAMEBUFFER, self._frame)
        gl.glViewport(0, 0, *self._size)
        if part:
            left, top, width, height = (side * self._scale for side in part)
            gl.glScissor(math.floor(left) - 1, math.floor(top) - 1, math.ceil(width) + 3, math.ceil(height) + 3)
            gl.glEnable(gl.GL_SCISSOR_TEST)

    def present(self) -> None:
        width, height = self._size
        gl.glDisable(gl.GL_SCISSOR_TEST)
        gl.glBindFramebuffer(gl.GL_DRAW_FRAMEBUFFER, 0)
        gl.glBlitFramebuffer(0, 0, width, height, 0, height, width, 0, gl.GL_COLOR_BUFFER_BIT, gl.GL_NEAREST)
        gl.glBindFramebuffer(gl.GL_FRAMEBUFFER, 0)
