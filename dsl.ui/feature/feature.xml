<?xml version="1.0" encoding="UTF-8"?>
<feature id="wary.feature" label="Wary" version="0.2.0" provider-name="The Wary contributors">
  <description>Edit, check, run and generate household-robot plans.</description>
  <copyright>Copyright 2026 The Wary contributors.</copyright>
  <license>Wary is licensed under the Apache License, Version 2.0. The libraries that it bundles have their own licences; program/THIRD-PARTY.txt in the wary.program plug-in lists them, with their texts and where the sources of those under the Eclipse Public License are.</license>

  <plugin id="wary.ui" version="0.0.0"/>
  <plugin id="wary.program" version="0.0.0"/>
  <!-- Not every Eclipse has these. None is a singleton, so other versions can stay beside them. -->
  <plugin id="org.eclipse.lsp4j" version="0.0.0"/>
  <plugin id="org.eclipse.lsp4j.jsonrpc" version="0.0.0"/>
  <plugin id="com.google.gson" version="0.0.0"/>
</feature>
