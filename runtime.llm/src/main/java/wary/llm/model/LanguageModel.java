package wary.llm.model;

/** A model that answers in text. */
@FunctionalInterface
public interface LanguageModel {
  /**
   * One call. The reply is whole, not empty, and free of reasoning.
   *
   * @throws ModelException when there is no such reply
   */
  String reply(String instructions, String request);
}
