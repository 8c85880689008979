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
    <p>Work your way up among the coffee house's regulars, play the round of the day, or seat
      the family at one screen, each with a profile and a rating of their own.</p>
    <p xml:lang="hu">Leülhetsz a kávéház törzsvendégeivel, lejátszhatod a napi fordulót, vagy
      kártyázhatsz a családdal egy gépnél. Mindenkinek saját profilja van.</p>
  </description>
  <launchable type="desktop-id">alsos.desktop</launchable>
  <provides>
    <binary>alsos</binary>
    <mediatype>application/x-alsos</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="1.1.0" date="$day">
      <description>
        <p>Profiles, the regulars, a rating, duplicate rounds, and several people at one screen.</p>
      </description>
    </release>
    <release version="1.0.0" date="2026-12-25"/>
  </releases>
</component>
