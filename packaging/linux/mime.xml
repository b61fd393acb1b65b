<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-accordion">
    <comment>Accordion game</comment>
    <sub-class-of type="application/json"/>
    <icon name="$app_id"/>
    <glob pattern="*.accordion"/>
  </mime-type>
</mime-info>
