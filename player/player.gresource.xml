<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/sortie/Editor/Player">
    <file>gallery.ui</file>
    <file>player-window.ui</file>
    <file>style.css</file>
  </gresource>
</gresources>
