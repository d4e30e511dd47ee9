<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-zuma-replay">
    <comment>Zuma replay</comment>
    <comment xml:lang="hu">Zuma-felvétel</comment>
    <sub-class-of type="text/plain"/>
    <icon name="zuma"/>
    <glob pattern="*.replay"/>
    <magic>
      <match type="string" offset="0" value="zuma replay "/>
    </magic>
  </mime-type>
</mime-info>
