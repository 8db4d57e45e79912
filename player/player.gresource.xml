<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/sortie/Editor/Player">
    <file>player-window.ui</file>
  </gresource>
</gresources>
