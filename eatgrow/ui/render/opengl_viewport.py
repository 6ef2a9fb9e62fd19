"""A viewport that the graphics card paints. It is imported only once the player has chosen it."""

from typing import NamedTuple

from PySide6.QtCore import QCoreApplication, Qt
from PySide6.QtGui import QGuiApplication, QOpenGLContext, QSurfaceFormat
from PySide6.QtOpenGLWidgets import QOpenGLWidget

from eatgrow.ui.render.opengl_faults import OpenGLFault

SAMPLES = 4  # QPainter has no other way to smooth an edge in OpenGL.
OLDEST_VERSION = 2  # QPainter needs shaders.
SOFTWARE_RENDERERS = ("llvmpipe", "softpipe", "swiftshader", "software", "basic render", "gdi")
GL_RENDERER, GL_SAMPLES, GL_MAX_RENDERBUFFER_SIZE = 0x1F01, 0x80A9, 0x84E8


class Driver(NamedTuple):
    """What the graphics driver offers."""

    renderer: str
    version: int
    samples: int = 0
    longest_side: int = 0  # of a picture, in pixels

    @property
    def is_software(self) -> bool:
        return any(name in self.renderer.lower() for name in SOFTWARE_RENDERERS)

    def fault(self, longest_side: float) -> OpenGLFault | None:
        """Return why it cannot draw a viewport with a side of this many pixels, if it cannot."""
        if self.version < OLDEST_VERSION:
            return OpenGLFault.TOO_OLD
        if self.samples < 2:
            return OpenGLFault.NO_MULTISAMPLING
        return OpenGLFault.WINDOW_TOO_LARGE if longest_side > self.longest_side else None


def try_driver() -> Driver | None:
    """Draw a frame out of sight. Returns None if there is no OpenGL to draw it with."""
    if QGuiApplication.platformName() == "offscreen":
        return None
    surface = QSurfaceFormat.defaultFormat()
    surface.setSwapInterval(0)  # The ticker paces the frames, and a swap must not wait as well.
    surface.setOption(QSurfaceFormat.FormatOption.ResetNotification)
    QSurfaceFormat.setDefaultFormat(surface)
    context = QOpenGLContext()
    if not context.create():
        return None
    if (version := context.format().majorVersion()) < OLDEST_VERSION:
        return Driver("", version)
    trial = _multisampled(QOpenGLWidget())
    trial.resize(8, 8)
    if trial.grabFramebuffer().isNull():
        return None
    trial.makeCurrent()
    gl = trial.context().functions()
    samples, side = gl.glGetIntegerv(GL_SAMPLES), gl.glGetIntegerv(GL_MAX_RENDERBUFFER_SIZE)
    assert isinstance(samples, int) and isinstance(side, int)
    return Driver(gl.glGetString(GL_RENDERER), version, samples, side)


def make_viewport() -> QOpenGLWidget:
    """It gets a native window of its own. Otherwise Qt would close the game's and open another."""
    QCoreApplication.setAttribute(Qt.ApplicationAttribute.AA_DontCreateNativeWidgetSiblings)
    viewport = _multisampled(QOpenGLWidget())
    viewport.setAttribute(Qt.WidgetAttribute.WA_NativeWindow)
    return viewport


def _multisampled(widget: QOpenGLWidget) -> QOpenGLWidget:
    surface = widget.format()
    surface.setSamples(SAMPLES)
    widget.setFormat(surface)
    # Without this, Qt would discard a frame before `grabFramebuffer` could read it.
    widget.setUpdateBehavior(QOpenGLWidget.UpdateBehavior.PartialUpdate)
    return widget
