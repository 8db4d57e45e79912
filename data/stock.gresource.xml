<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/sortie">
    <file>stock.sortie.json</file>
  </gresource>
</gresources>
