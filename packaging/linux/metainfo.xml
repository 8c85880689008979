<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>$app_id</id>
  <name>Alsós</name>
  <summary>The card game of Budapest's coffee houses</summary>
  <summary xml:lang="hu">A pesti kávéházak kártyajátéka</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <developer_name>The Alsós developers</developer_name>
  <description>
    <p>Alsós is a trick-taking game for two or three, played with the 32-card Hungarian pack.
      Play it against a computer that sees only its own cards, and learn it by practice.
      It works without the internet, in Hungarian and English.</p>
    <p xml:lang="hu">Az alsós két- vagy háromszemélyes ütésjáték, 32 lapos magyar kártyával.
      Az ellenfél a számítógép, amely csak a saját lapjait látja; a játékot gyakorlás közben
      lehet megtanulni. Internet nélkül működik, magyarul és angolul.</p>
  </description>
  <launchable type="desktop-id">alsos.desktop</launchable>
  <provides>
    <binary>alsos</binary>
    <mediatype>application/x-alsos</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="$version" date="$day"/>
  </releases>
</component>
