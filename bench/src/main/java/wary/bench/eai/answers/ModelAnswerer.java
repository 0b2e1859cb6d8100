package wary.bench.eai.answers;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import wary.bench.eai.evaluator.AnswerForm;
import wary.bench.eai.evaluator.EaiTask;
import wary.bench.eai.evaluator.Evaluator;
import wary.bench.eai.evaluator.Judgement;
import wary.bench.eai.evaluator.PromptTemplate;
import wary.bench.eai.evaluator.Rules;
import wary.dsl.validation.report.Answer;
import wary.llm.prompts.Prompt;
import wary.llm.session.ModelSession;
import wary.llm.tape.Topic;
import wary.operations.Conversation;
import wary.operations.FrontEnd;
import wary.operations.Operations;
import wary.runtime.home.script.Step;

/**
 * Asks a model with the benchmark's prompt. Its first reply is its answer alone, and its best reply
 * is its answer with feedback, which tells it the failing step and the unmet goals but no solution.
 */
public final class ModelAnswerer implements Answerer {
  private record Reply(String text, Judgement official, Judgement corrected) {
    /** Returns the judgement that has something to tell the model, if one has. */
    Optional<Judgement> objection() {
      return Stream.of(official, corrected).filter(Judgement::fallsShort).findFirst();
    }
  }

  /** A reply that equals the gold program is as good as any, since the model cannot know that. */
  private static final Comparator<Reply> BY_MERIT =
      Comparator.comparing((Reply reply) -> !reply.official.fallsShort())
          .thenComparing(reply -> reply.corrected.verdict().success())
          .thenComparing(reply -> reply.official.verdict().executable())
          .thenComparing(reply -> reply.corrected.verdict().goalsMet().all());

  private final Operations operations = new Operations(FrontEnd.SILENT);
  private final ModelSession model;
  private final PromptTemplate template;

  public ModelAnswerer(ModelSession model, PromptTemplate template) {
    this.model = model;
    this.template = template;
  }

  /** The names become those of files, and a model's own may have slashes and colons. */
  @Override
  public List<String> models() {
    String name = model.settings().name().replaceAll("[^\\w.-]+|^\\.", "-");
    return List.of(name, name + "-with-feedback");
  }

  @Override
  public String source() {
    return model.settings().model() + ", alone and with Wary's feedback";
  }

  @Override
  public List<String> inputs() {
    return List.of(template.text());
  }

  @Override
  public Answers answer(EaiTask task, int seed) {
    String prompt = template.fill(task);
    Topic topic = Topic.of("eai").with("task", task.id()).withDigest("prompt", List.of(prompt));
    Evaluator evaluator = new Evaluator(task, template.form());
    Conversation held =
        operations.converse(
            new Conversation.Options(
                model, topic, prompt, seed, text -> feedback(judged(evaluator, text))));
    // The benchmark judges a reply that was cut off as far as it goes.
    List<String> texts = held.replies().isEmpty() ? List.of(held.cutOff()) : held.replies();
    List<Reply> replies = texts.stream().map(text -> judged(evaluator, text)).toList();
    Reply best = Collections.max(replies, BY_MERIT);
    String failure = held.replies().isEmpty() ? String.valueOf(held.failure()) : "";
    String rounds = "reply " + (replies.indexOf(best) + 1) + " of " + replies.size();
    return new Answers(
        List.of(
            answerOf(models().get(0), replies.get(0), failure),
            answerOf(models().get(1), best, failure.isEmpty() ? rounds : failure)),
        held.usage(),
        held.notes());
  }

  private static Reply judged(Evaluator evaluator, String text) {
    return new Reply(
        text, evaluator.judge(text, Rules.OFFICIAL), evaluator.judge(text, Rules.CORRECTED));
  }

  private Optional<String> feedback(Reply reply) {
    return reply
        .objection()
        .map(found -> String.join("\n", found.explanation()))
        .map(found -> model.prompts().fill(Prompt.EAI_REVISE, Map.of("feedback", found)));
  }

  /** An older folder's prompt asks for names alone, and the benchmark now takes ids. */
  private Answer answerOf(String name, Reply reply, String note) {
    List<Step> steps = reply.official.steps();
    boolean needsIds = template.form() == AnswerForm.NAMES && !steps.isEmpty();
    return new Answer(
        name, reply.text, template.form(), note, needsIds ? AnswerForm.IDS.write(steps) : null);
  }
}
