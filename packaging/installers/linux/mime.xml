<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="$mime_type">
    <comment>Crowns campaign</comment>
    <sub-class-of type="application/vnd.sqlite3"/>
    <icon name="crowns-desktop"/>
    <glob pattern="*.crowns"/>
    <magic priority="70">
      <match type="string" offset="0" value="SQLite format 3">
        <match type="big32" offset="68" value="$application_id"/>
      </match>
    </magic>
  </mime-type>
</mime-info>
