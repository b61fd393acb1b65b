<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>$app_id</id>
  <name>Accordion</name>
  <summary>Fold fifty-two cards into one pile</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>MIT</project_license>
  <developer id="$developer"><name>$authors</name></developer>
  <developer_name>$authors</developer_name>
  <url type="homepage">$homepage</url>
  <description>
    <p>
      Accordion is a solitaire in which the whole pack lies face up in one line. Move a pile one or
      three places to the left, onto the same suit or rank, until one pile is left. Nearly every
      deal can be won, and few are won by luck.
    </p>
    <ul>
      <li>Thousands of rated puzzles, and a new one every day</li>
      <li>Guided lessons, a rulebook and a guide to print</li>
      <li>A coach that solves each position and shows where a game was lost</li>
      <li>Variants, a history of your games, and statistics</li>
      <li>Play by mouse, touch, keyboard or screen reader, with no network</li>
    </ul>
  </description>
  <screenshots><screenshot type="default"><image>$screenshot</image></screenshot></screenshots>
  <launchable type="desktop-id">$app_id.desktop</launchable>
  <provides>
    <binary>accordion</binary>
    <mediatype>application/x-accordion</mediatype>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
    <control>touch</control>
  </supports>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="$version" date="$date"/>
  </releases>
</component>
