package wary.ide.commands;

import java.util.List;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;
import wary.dsl.document.SourceDocument;
import wary.dsl.edits.TextEdit;
import wary.ide.client.ClientConnection;
import wary.ide.client.DocumentSnapshot;
import wary.ide.documents.OpenDocuments;
import wary.runtime.text.Span;

/** A change to one declaration, given as the whole document before and after it. */
public record AnswerRewrite(String uri, String name, String before, String after) {
  /** Applies the change, unless the declaration has been edited since. Other edits do no harm. */
  public CommandResult applyIn(ClientConnection editor, OpenDocuments documents) {
    DocumentSnapshot now = documents.openOrStored(uri).or(() -> moved(documents)).orElse(null);
    if (now == null) {
      return leftAlone("its file was closed, moved or deleted");
    }
    Target original = changed().orElse(null);
    if (original == null) {
      return leftAlone("the change is not to a declaration of that name");
    }
    String old = original.span().textIn(before);
    List<Target> current =
        named(now.input()).stream().filter(each -> each.kind().equals(original.kind())).toList();
    if (current.size() != 1 || !current.get(0).span().textIn(now.input().text()).equals(old)) {
      return leftAlone("it changed meanwhile");
    }
    TextEdit edit = narrowed(current.get(0).span(), old, rewritten(original));
    return editor.apply(now, List.of(edit))
        ? new CommandResult(true, name + " was changed", List.of())
        : leftAlone("the editor refused the edit");
  }

  /** Returns the declaration as it is after the change. */
  String newText() {
    return changed().map(this::rewritten).orElse(after);
  }

  private String rewritten(Target original) {
    Span span = original.span();
    return after.substring(span.start(), span.end() + after.length() - before.length());
  }

  /** A file that was renamed, or first saved, is the one open document with the very same text. */
  private Optional<DocumentSnapshot> moved(OpenDocuments documents) {
    List<DocumentSnapshot> same =
        documents.all().stream().filter(open -> open.input().text().equals(before)).toList();
    return same.size() == 1 ? Optional.of(same.get(0)) : Optional.empty();
  }

  /** Declarations of different kinds can share a name, so this is the one that holds the change. */
  private Optional<Target> changed() {
    return named(SourceDocument.ofText(name, before)).stream()
        .filter(each -> each.span().end() - each.span().start() >= before.length() - after.length())
        .filter(each -> after.startsWith(before.substring(0, each.span().start())))
        .filter(each -> after.endsWith(before.substring(each.span().end())))
        .findFirst();
  }

  private List<Target> named(SourceDocument input) {
    return Target.allIn(input).stream().filter(each -> each.name().equals(name)).toList();
  }

  private CommandResult leftAlone(String reason) {
    return CommandResult.failure(name + " was left as it is, since " + reason);
  }

  /** Starts the edit at the first line that differs, so that the cursor and folds above stay. */
  private static TextEdit narrowed(Span span, String old, String rewritten) {
    int head =
        old.lastIndexOf('\n', Math.max(0, StringUtils.indexOfDifference(old, rewritten)) - 1) + 1;
    return new TextEdit(new Span(span.start() + head, span.end()), rewritten.substring(head));
  }
}
