<?xml version="1.0" encoding="UTF-8"?>
<?eclipse version="3.4"?>
<plugin>
  <!-- The file type -->
  <extension point="org.eclipse.core.contenttype.contentTypes">
    <content-type id="wary.ui.source" name="Wary" base-type="org.eclipse.core.runtime.text" file-extensions="wary" default-charset="UTF-8"/>
  </extension>
  <extension point="org.eclipse.ui.editors">
    <editorContentTypeBinding contentTypeId="wary.ui.source" editorId="org.eclipse.ui.genericeditor.GenericEditor"/>
  </extension>
  <extension point="org.eclipse.ui.genericeditor.icons">
    <icon contentType="wary.ui.source" icon="resources/wary.png"/>
  </extension>
  <extension point="org.eclipse.core.expressions.propertyTesters">
    <propertyTester id="wary.ui.tester" namespace="wary.ui" properties="isWary" type="org.eclipse.ui.IEditorInput" class="wary.ui.workbench.WaryFileTester"/>
  </extension>
  <extension point="org.eclipse.core.expressions.definitions">
    <definition id="wary.ui.inWaryEditor">
      <and>
        <with variable="activeEditorId"><equals value="org.eclipse.ui.genericeditor.GenericEditor"/></with>
        <with variable="activeEditorInput"><test property="wary.ui.isWary"/></with>
      </and>
    </definition>
  </extension>

  <extension point="org.eclipse.ui.startup">
    <startup class="wary.ui.project.EarlyStartup"/>
  </extension>

  <!-- Editing -->
  <extension point="org.eclipse.ui.genericeditor.presentationReconcilers">
    <presentationReconciler contentType="wary.ui.source" class="wary.ui.editor.WaryPresentationReconciler"/>
  </extension>
  <extension point="org.eclipse.ui.genericeditor.contentAssistProcessors">
    <contentAssistProcessor contentType="wary.ui.source" class="wary.ui.editor.WaryContentAssistProcessor"/>
  </extension>
  <extension point="org.eclipse.ui.genericeditor.hoverProviders">
    <hoverProvider id="wary.ui.hover" contentType="wary.ui.source" class="wary.ui.editor.WaryTextHover"/>
  </extension>
  <extension point="org.eclipse.ui.genericeditor.quickAssistProcessors">
    <quickAssistProcessor contentType="wary.ui.source" class="wary.ui.quickfix.ExternalFileQuickAssistProcessor"/>
  </extension>
  <extension point="org.eclipse.ui.genericeditor.characterPairMatchers">
    <characterPairMatcher contentType="wary.ui.source" class="wary.ui.editor.BracketMatcher"/>
  </extension>
  <extension point="org.eclipse.ui.workbench.texteditor.hyperlinkDetectors">
    <hyperlinkDetector id="wary.ui.definitions" name="Wary Definition" targetId="org.eclipse.ui.genericeditor.GenericEditor" class="wary.ui.editor.DefinitionHyperlinkDetector"/>
  </extension>
  <extension point="org.eclipse.core.resources.markers" id="problem" name="Wary Problem">
    <super type="org.eclipse.core.resources.problemmarker"/>
    <super type="org.eclipse.core.resources.textmarker"/>
    <persistent value="false"/>
  </extension>
  <extension point="org.eclipse.ui.ide.markerResolution">
    <markerResolutionGenerator markerType="wary.ui.problem" class="wary.ui.quickfix.MarkerResolutionGenerator"/>
  </extension>
  <extension point="org.eclipse.core.runtime.adapters">
    <factory adaptableType="org.eclipse.ui.internal.genericeditor.ExtensionBasedTextEditor" class="wary.ui.outline.OutlineAdapterFactory">
      <adapter type="org.eclipse.ui.views.contentoutline.IContentOutlinePage"/>
    </factory>
  </extension>
  <extension point="org.eclipse.ui.themes">
    <themeElementCategory id="wary.ui.colours" label="Wary"/>
    <colorDefinition id="wary.ui.colour.keyword" label="Keywords" value="127,0,85" categoryId="wary.ui.colours"/>
    <colorDefinition id="wary.ui.colour.comment" label="Comments" value="63,127,95" categoryId="wary.ui.colours"/>
    <colorDefinition id="wary.ui.colour.string" label="Strings" value="42,0,255" categoryId="wary.ui.colours"/>
    <colorDefinition id="wary.ui.colour.number" label="Numbers" value="9,116,84" categoryId="wary.ui.colours"/>
    <colorDefinition id="wary.ui.colour.function" label="Actions and routines" value="121,94,38" categoryId="wary.ui.colours"/>
    <colorDefinition id="wary.ui.colour.variable" label="Objects and entities" value="0,82,160" categoryId="wary.ui.colours"/>
    <colorDefinition id="wary.ui.colour.type" label="Declarations" value="28,112,136" categoryId="wary.ui.colours"/>
    <colorDefinition id="wary.ui.colour.property" label="Facts, events and states" value="106,62,160" categoryId="wary.ui.colours"/>
    <colorDefinition id="wary.ui.colour.macro" label="Rules" value="176,60,20" categoryId="wary.ui.colours"/>
  </extension>
  <extension point="org.eclipse.e4.ui.css.swt.theme">
    <stylesheet uri="resources/dark.css"><themeid refid="org.eclipse.e4.ui.css.theme.e4_dark"/></stylesheet>
  </extension>

  <!-- Commands -->
  <extension point="org.eclipse.ui.commands">
    <category id="wary.ui.commands" name="Wary"/>
    <command id="wary.ui.run" name="Run" description="Plays the script, path or plan" categoryId="wary.ui.commands"/>
    <command id="wary.ui.verify" name="Verify" description="Checks the plan in every way that the world can go" categoryId="wary.ui.commands"/>
    <command id="wary.ui.fix" name="Fix" description="Proposes a repair of the script, path or plan" categoryId="wary.ui.commands"/>
    <command id="wary.ui.generate" name="Generate" description="Proposes a script, path or plan where there is none yet" categoryId="wary.ui.commands"/>
    <command id="wary.ui.judge" name="Judge" description="Ranks the file's plans for this scenario" categoryId="wary.ui.commands"/>
    <command id="wary.ui.draft" name="Draft" description="Proposes a scenario's rules, from its description or its photo" categoryId="wary.ui.commands"/>
    <command id="wary.ui.export" name="Export..." description="Writes the script, path or plan in another format" categoryId="wary.ui.commands"/>
    <command id="wary.ui.rename" name="Rename..." description="Renames what is at the caret, in every file" categoryId="wary.ui.commands"/>
    <command id="wary.ui.format" name="Format" description="Lays the text out" categoryId="wary.ui.commands"/>
    <command id="wary.ui.comment" name="Toggle Comment" description="Comments the selected lines out or in" categoryId="wary.ui.commands"/>
    <command id="wary.ui.effects" name="Show Step Effects" description="Shows or hides what each step changes" categoryId="wary.ui.commands" defaultHandler="wary.ui.commands.ToggleEffectsHandler"/>
    <command id="wary.ui.restart" name="Restart Server" description="Restarts Wary's language server" categoryId="wary.ui.commands" defaultHandler="wary.ui.commands.RestartHandler"/>
  </extension>
  <extension point="org.eclipse.ui.handlers">
    <handler commandId="wary.ui.run" class="wary.ui.commands.AnswerHandler"><activeWhen><reference definitionId="wary.ui.inWaryEditor"/></activeWhen></handler>
    <handler commandId="wary.ui.verify" class="wary.ui.commands.AnswerHandler"><activeWhen><reference definitionId="wary.ui.inWaryEditor"/></activeWhen></handler>
    <handler commandId="wary.ui.fix" class="wary.ui.commands.AnswerHandler"><activeWhen><reference definitionId="wary.ui.inWaryEditor"/></activeWhen></handler>
    <handler commandId="wary.ui.generate" class="wary.ui.commands.AnswerHandler"><activeWhen><reference definitionId="wary.ui.inWaryEditor"/></activeWhen></handler>
    <handler commandId="wary.ui.judge" class="wary.ui.commands.AnswerHandler"><activeWhen><reference definitionId="wary.ui.inWaryEditor"/></activeWhen></handler>
    <handler commandId="wary.ui.draft" class="wary.ui.commands.AnswerHandler"><activeWhen><reference definitionId="wary.ui.inWaryEditor"/></activeWhen></handler>
    <handler commandId="wary.ui.export" class="wary.ui.commands.AnswerHandler"><activeWhen><reference definitionId="wary.ui.inWaryEditor"/></activeWhen></handler>
    <handler commandId="wary.ui.rename" class="wary.ui.commands.RenameHandler"><activeWhen><reference definitionId="wary.ui.inWaryEditor"/></activeWhen></handler>
    <handler commandId="wary.ui.format" class="wary.ui.commands.FormatHandler"><activeWhen><reference definitionId="wary.ui.inWaryEditor"/></activeWhen></handler>
    <handler commandId="wary.ui.comment" class="wary.ui.commands.ToggleCommentHandler"><activeWhen><reference definitionId="wary.ui.inWaryEditor"/></activeWhen></handler>
  </extension>
  <extension point="org.eclipse.ui.contexts">
    <context id="wary.ui.editing" name="Editing Wary" parentId="org.eclipse.ui.genericeditor.genericEditorContext"/>
  </extension>
  <extension point="org.eclipse.ui.bindings">
    <key commandId="wary.ui.rename" sequence="M2+M3+R" contextId="wary.ui.editing" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key commandId="wary.ui.format" sequence="M1+M2+F" contextId="wary.ui.editing" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key commandId="wary.ui.comment" sequence="M1+/" contextId="wary.ui.editing" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key commandId="wary.ui.comment" sequence="M1+7" contextId="wary.ui.editing" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
  </extension>
  <extension point="org.eclipse.ui.menus">
    <menuContribution locationURI="popup:#TextEditorContext?before=additions">
      <menu id="wary.ui.menu" label="Wary" icon="resources/wary.png">
        <visibleWhen><reference definitionId="wary.ui.inWaryEditor"/></visibleWhen>
        <command commandId="wary.ui.run"/>
        <command commandId="wary.ui.verify"/>
        <command commandId="wary.ui.fix"/>
        <command commandId="wary.ui.generate"/>
        <command commandId="wary.ui.judge"/>
        <command commandId="wary.ui.draft"/>
        <command commandId="wary.ui.export"/>
        <separator name="editing" visible="true"/>
        <command commandId="org.eclipse.ui.edit.text.open.hyperlink" label="Open Definition"/>
        <command commandId="wary.ui.rename"/>
        <command commandId="wary.ui.format"/>
        <command commandId="wary.ui.comment"/>
        <separator name="others" visible="true"/>
        <command commandId="org.eclipse.ui.views.showView" label="Show Picture">
          <parameter name="org.eclipse.ui.views.showView.viewId" value="wary.ui.picture"/>
        </command>
        <command commandId="wary.ui.effects" style="toggle"/>
        <command commandId="org.eclipse.ui.window.preferences" label="Model and Examples...">
          <parameter name="preferencePageId" value="wary.ui.settings"/>
        </command>
        <command commandId="wary.ui.restart"/>
      </menu>
    </menuContribution>
  </extension>
  <extension point="org.eclipse.ui.workbench.texteditor.codeMiningProviders">
    <codeMiningProvider id="wary.ui.minings" label="Wary" class="wary.ui.commands.AnswerCodeMiningProvider">
      <enabledWhen><with variable="editorInput"><test property="wary.ui.isWary"/></with></enabledWhen>
    </codeMiningProvider>
  </extension>
  <extension point="org.eclipse.debug.ui.launchShortcuts">
    <shortcut id="wary.ui.runFile" label="Wary File" icon="resources/wary.png" modes="run" class="wary.ui.commands.RunLaunchShortcut">
      <description mode="run" description="Runs every script, path and plan in the file"/>
      <contextualLaunch>
        <enablement>
          <with variable="selection">
            <iterate ifEmpty="false">
              <or>
                <adapt type="org.eclipse.core.resources.IResource"><test property="org.eclipse.core.resources.extension" value="wary"/></adapt>
                <and><instanceof value="org.eclipse.ui.IEditorInput"/><test property="wary.ui.isWary"/></and>
              </or>
            </iterate>
          </with>
        </enablement>
      </contextualLaunch>
    </shortcut>
  </extension>
  <!-- Run As is offered on what is declared launchable. No such adapter is ever made, so none has a class. -->
  <extension point="org.eclipse.core.runtime.adapters">
    <factory adaptableType="org.eclipse.core.resources.IFile" class=""><adapter type="org.eclipse.debug.ui.actions.ILaunchable"/></factory>
    <factory adaptableType="org.eclipse.ui.ide.FileStoreEditorInput" class=""><adapter type="org.eclipse.debug.ui.actions.ILaunchable"/></factory>
  </extension>

  <!-- Pictures, settings and the example -->
  <extension point="org.eclipse.ui.views">
    <category id="wary.ui.views" name="Wary"/>
    <view id="wary.ui.picture" name="Wary Picture" icon="resources/wary.png" category="wary.ui.views" class="wary.ui.picture.PictureView"/>
  </extension>
  <extension point="org.eclipse.ui.perspectiveExtensions">
    <perspectiveExtension targetID="*">
      <view id="wary.ui.picture" relative="org.eclipse.ui.editorss" relationship="right" ratio="0.58" visible="false"/>
    </perspectiveExtension>
  </extension>
  <extension point="org.eclipse.ui.preferencePages">
    <page id="wary.ui.settings" name="Wary" class="wary.ui.settings.WaryPreferencePage"/>
  </extension>
  <extension point="org.eclipse.ui.newWizards">
    <category id="wary.ui.wizards" name="Wary"/>
    <wizard id="wary.ui.example" name="Wary Example Project" icon="resources/wary.png" category="wary.ui.wizards" project="true" class="wary.ui.example.ExampleWizard">
      <description>Makes a project with a short tour, and examples of scripts, plans and paths.</description>
    </wizard>
  </extension>
</plugin>
