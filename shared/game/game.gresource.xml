<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/sortie/Game">
    <file>card.css</file>
  </gresource>
</gresources>
