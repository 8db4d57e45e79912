<tileset name="ships" tilewidth="16" tileheight="16">
 <tile id="1" class="scout"><image width="24" height="12" source="scout.png"/></tile>
</tileset>
