<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-alsos">
    <comment>Alsós game record</comment>
    <comment xml:lang="hu">Alsós-játszma</comment>
    <sub-class-of type="application/json"/>
    <icon name="alsos"/>
    <glob pattern="*.alsos"/>
  </mime-type>
</mime-info>
