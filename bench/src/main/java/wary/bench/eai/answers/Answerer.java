package wary.bench.eai.answers;

import java.util.List;
import org.jspecify.annotations.Nullable;
import wary.bench.eai.evaluator.AnswerForm;
import wary.bench.eai.evaluator.EaiTask;
import wary.llm.model.Note;
import wary.llm.model.Usage;

/** A source of answers to the benchmark's tasks. It is asked from several threads at once. */
public interface Answerer {
  /**
   * One answer.
   *
   * @param model the name that it is reported under
   * @param form the form in which the official rules read it
   * @param note how it came about, or empty
   * @param withIds what is saved in place of a text that has names alone
   */
  record Answer(String model, String text, AnswerForm form, String note, @Nullable String withIds) {
    Answer(String model, String text, AnswerForm form, String note) {
      this(model, text, form, note, null);
    }
  }

  /** A task's answers, and what they cost. */
  record Answers(List<Answer> all, Usage usage, List<Note> serverNotes) {
    static Answers free(List<Answer> all) {
      return new Answers(all, Usage.NONE, List.of());
    }
  }

  /** Returns the names under which its answers are reported. */
  List<String> models();

  /** Says where the answers come from, in words that follow "Answers from". */
  String source();

  /** Returns the texts, apart from the tasks, that its answers depend on. */
  default List<String> inputs() {
    return List.of();
  }

  Answers answer(EaiTask task, int seed);
}
