<?xml version="1.0" encoding="UTF-8"?>
<site>
  <category-def name="wary" label="Wary"/>
  <feature id="wary.feature"><category name="wary"/></feature>
</site>
