<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/sortie/Editor">
    <file>canvas-pane.ui</file>
    <file>help.css</file>
    <file>help.ui</file>
    <file>inspector.ui</file>
    <file>library.ui</file>
    <file>outline.ui</file>
    <file>canvas.css</file>
    <file>inspector.css</file>
    <file>timeline.css</file>
    <file>style.css</file>
    <file>timeline.ui</file>
    <file>verdict.ui</file>
    <file>welcome.ui</file>
    <file>window.ui</file>
  </gresource>
</gresources>
