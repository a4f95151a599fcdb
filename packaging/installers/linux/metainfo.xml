<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>$app_id</id>
  <name>Crowns Desktop</name>
  <summary>Character sheets for the Crowns tabletop RPG</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <developer_name>$makers</developer_name>
  <description>
    <p>
      Roll an adventurer, drag the inventory’s tiles, and play. Each rule shows its odds, takes the app’s dice or
      yours, and can be undone. The referee has encounters, journeys, a map, factions and a journal.
    </p>
    <p>
      Sheets and cut-out cards print at true size. Each campaign is one file on your own disk. The app is unofficial
      and never uses the network.
    </p>
  </description>
  <launchable type="desktop-id">crowns-desktop.desktop</launchable>
  <provides>
    <binary>crowns-desktop</binary>
    <binary>crowns</binary>
    <mediatype>$mime_type</mediatype>
  </provides>
  <content_rating type="oars-1.1">
    <content_attribute id="violence-fantasy">mild</content_attribute>
  </content_rating>
  <releases>
    <release version="$version" date="$date"/>
  </releases>
</component>
