package wary.dsl.validation.scenario;

import java.util.ArrayList;
import java.util.List;
import org.eclipse.xtext.EcoreUtil2;
import wary.dsl.diagnostics.Diagnostic;
import wary.dsl.diagnostics.PhotoUnreadable;
import wary.dsl.document.DocumentSet;
import wary.dsl.document.Spans;
import wary.dsl.model.ModelPackage.Literals;
import wary.dsl.model.Photo;
import wary.dsl.model.Scenario;
import wary.runtime.files.RegularFiles;
import wary.runtime.files.UnreadableException;

/** Finds a photograph that is not there. It opens none, since no verdict depends on one. */
public final class PhotoValidator {
  private PhotoValidator() {}

  public static List<Diagnostic> errors(Scenario scenario, DocumentSet documents) {
    List<Diagnostic> errors = new ArrayList<>();
    for (Photo photo : EcoreUtil2.typeSelect(scenario.getClauses(), Photo.class)) {
      try {
        RegularFiles.requireReadable(documents.resolve(photo, photo.getFile()));
      } catch (UnreadableException e) {
        errors.add(
            PhotoUnreadable.at(
                Spans.of(photo, Literals.PHOTO__FILE),
                photo.getFile(),
                String.valueOf(e.getMessage())));
      }
    }
    return errors;
  }
}
