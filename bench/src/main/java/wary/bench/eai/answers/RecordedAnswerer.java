package wary.bench.eai.answers;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import wary.bench.eai.evaluator.AnswerFile;
import wary.bench.eai.evaluator.AnswerForm;
import wary.bench.eai.evaluator.EaiTask;

/** Gives the answers that are recorded in files. */
public final class RecordedAnswerer implements Answerer {
  public static final String SOURCE = "recorded files";

  private final List<AnswerFile> files;
  private final Map<String, AnswerForm> forms = new HashMap<>();

  /** Reads every file in the given form or, if that is null, in that of most of its answers. */
  public RecordedAnswerer(List<AnswerFile> files, @Nullable AnswerForm form) {
    this.files = files;
    files.forEach(file -> forms.put(file.model(), form == null ? file.form() : form));
  }

  @Override
  public List<String> models() {
    return files.stream().map(AnswerFile::model).toList();
  }

  @Override
  public String source() {
    return SOURCE;
  }

  @Override
  public List<String> inputs() {
    return files.stream()
        .flatMap(file -> Stream.of(file.model(), formOf(file).word(), file.answers().toString()))
        .toList();
  }

  @Override
  public Answers answer(EaiTask task, int seed) {
    List<Answer> all = new ArrayList<>();
    for (AnswerFile file : files) {
      String text = file.answers().get(task.id());
      if (text != null) {
        all.add(new Answer(file.model(), text, formOf(file), ""));
      }
    }
    return Answers.free(all);
  }

  private AnswerForm formOf(AnswerFile file) {
    return Objects.requireNonNull(forms.get(file.model()));
  }
}
