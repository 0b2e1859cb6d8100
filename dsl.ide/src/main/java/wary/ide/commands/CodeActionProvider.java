package wary.ide.commands;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.commons.lang3.StringUtils;
import org.eclipse.lsp4j.CodeAction;
import org.eclipse.lsp4j.CodeActionKind;
import org.eclipse.lsp4j.CodeLens;
import org.eclipse.lsp4j.Command;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import wary.dsl.diagnostics.Diagnostic;
import wary.dsl.diagnostics.QuickFix;
import wary.dsl.validation.report.Answer;
import wary.dsl.validation.report.Report;
import wary.dsl.validation.report.VerifiedMachine;
import wary.ide.client.ClientConnection;
import wary.ide.client.DiagnosticConverter;
import wary.ide.client.DocumentSnapshot;
import wary.ide.client.Positions;
import wary.ide.documents.OpenDocuments;
import wary.operations.drafting.DraftNeeds;
import wary.runtime.text.SourceText;
import wary.runtime.text.Span;

/** Provides a checked document's quick fixes and code lenses. */
public final class CodeActionProvider {
  private CodeActionProvider() {}

  /** Returns the fixes for every diagnostic on the lines of the range. */
  public static List<Either<Command, CodeAction>> quickFixes(
      OpenDocuments.Checked checked, Range range, ClientConnection editor) {
    SourceText text = checked.document().input().source();
    Span asked = Positions.span(text, range);
    Span lines =
        new Span(
            text.lineSpan(text.line(asked.start())).start(),
            text.lineSpan(text.line(asked.end())).end());
    List<Either<Command, CodeAction>> actions = new ArrayList<>();
    for (Diagnostic diagnostic : checked.report().diagnostics()) {
      if (!diagnostic.span().touches(lines)) {
        continue;
      }
      for (QuickFix fix : diagnostic.fixes()) {
        CodeAction action =
            quickFix(StringUtils.capitalize(fix.summary()), checked.document(), diagnostic);
        action.setIsPreferred(fix.equals(diagnostic.fix()));

        action.setEdit(editor.workspaceEdit(Map.of(checked.document(), fix.edits())));
        actions.add(Either.forRight(action));
      }
    }
    if (editor.settings().hasDebugger()) {
      for (Answer answer : checked.report().answers()) {
        debugActions(checked.document(), answer, lines)
            .forEach(action -> actions.add(Either.forRight(action)));
      }
    }
    return actions;
  }

  /** Offers to debug each counterexample on the lines. The client implements that command. */
  private static List<CodeAction> debugActions(
      DocumentSnapshot document, Answer answer, Span lines) {
    List<VerifiedMachine.Counterexample> all =
        answer.verified().map(VerifiedMachine::counterexamples).orElse(List.of());
    List<CodeAction> actions = new ArrayList<>();
    for (int index = 0; index < all.size(); index++) {
      if (all.get(index).diagnostic().span().touches(lines)) {
        CodeAction action =
            quickFix("Debug this counterexample", document, all.get(index).diagnostic());
        List<Object> arguments = List.of(document.uri(), answer.name(), index);
        action.setCommand(new Command(action.getTitle(), "wary.debugCounterexample", arguments));
        actions.add(action);
      }
    }
    return actions;
  }

  private static CodeAction quickFix(
      String title, DocumentSnapshot document, Diagnostic diagnostic) {
    CodeAction action = new CodeAction(title);
    action.setKind(CodeActionKind.QuickFix);
    action.setDiagnostics(List.of(DiagnosticConverter.toProtocol(document, diagnostic)));
    return action;
  }

  /** Export has no lens, since it needs a format and so a question from the client. */
  public static List<CodeLens> lenses(OpenDocuments.Checked checked) {
    List<CodeLens> lenses = new ArrayList<>();
    Multiset<String> names =
        HashMultiset.create(checked.report().allAnswers().stream().map(Answer::name).toList());
    for (Answer answer : checked.report().answers()) {
      Answer.Heading heading = answer.heading();
      Range header =
          checked.document().range(new Span(heading.span().start(), heading.nameSpan().end()));
      String kind = heading.kind().word();
      List<Object> arguments = new ArrayList<>(List.of(checked.document().uri(), answer.name()));
      if (names.count(answer.name()) > 1) {
        arguments.add(Map.of("kind", kind));
      }
      for (EditorCommand command : EditorCommand.values()) {
        if (command != EditorCommand.EXPORT && command.appliesTo(kind)) {
          lenses.add(
              new CodeLens(header, new Command(command.title(), command.id(), arguments), null));
        }
      }
    }
    for (Report.DeclaredScenario scenario : checked.report().scenarios()) {
      if (DraftNeeds.of(scenario).any()) {
        Span header = new Span(scenario.span().start(), scenario.nameSpan().end());
        List<Object> arguments =
            List.of(checked.document().uri(), scenario.resolved().scenario().name());
        Command draft =
            new Command(EditorCommand.DRAFT.title(), EditorCommand.DRAFT.id(), arguments);
        lenses.add(new CodeLens(checked.document().range(header), draft, null));
      }
    }
    return lenses;
  }
}
