<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-gin-rummy-record">
    <comment>Gin Rummy record</comment>
    <sub-class-of type="text/plain"/>
    <icon name="org.ginapp.GinRummy"/>
    <glob pattern="*.gin"/>
  </mime-type>
</mime-info>
