package wary.operations.drafting;

import com.google.common.base.CharMatcher;
import java.util.Map;
import java.util.regex.Pattern;
import wary.llm.model.EncodedPhoto;
import wary.llm.prompts.Prompt;
import wary.llm.prompts.Prompts;
import wary.llm.replies.ReplyText;
import wary.llm.replies.UnusableReplyException;
import wary.llm.session.CurrentTopic;
import wary.llm.session.Dialogue;
import wary.llm.tape.Topic;
import wary.runtime.text.CodeFences;

/** Has a vision model say in words what a photograph shows, which is LLM-SAP's first step. */
final class PhotoDescriber {
  private static final String ROLE = "You are the eyes of a household robot.";
  private static final int MAX_LENGTH = 4000;

  /** Some servers drop a picture that their model cannot take, and the model then says so. */
  private static final Pattern SAW_NOTHING =
      Pattern.compile(
          "(?i)\\bI(?: can.?t| cannot| don.?t| do not|(?:.m| am) (?:unable|not able) to)"
              + " (?:have the ability to |actually |directly )?(?:see|view|access|analy[sz]e|process|describe)"
              + " (?:or \\w+ )?(?:(?:an?|any|the|this|your|attached) ){0,2}(?:image|picture|photo)"
              + "|\\b(?:no|(?:haven|didn).?t \\w+ (?:an?|any|the)) (?:image|picture|photo)\\w*"
              + " (?:\\w+ ){0,2}(?:attached|provided|included)"
              + "|\\bplease (?:upload|attach|provide|share) (?:an?|the) (?:image|picture|photo)"
              + "|\\btext-(?:based|only) (?:AI|model|assistant|language model)");

  private PhotoDescriber() {}

  /** The model is told nothing of the scenario or the file's name, so that it can only look. */
  static String describe(
      Dialogue dialogue, CurrentTopic topic, Prompts prompts, EncodedPhoto photo) {
    topic.set(Topic.of("photo").with("sha256", photo.sha256()));
    return dialogue.askAbout(
        photo, ROLE, prompts.fill(Prompt.DRAFT_PHOTO, Map.of()), PhotoDescriber::description);
  }

  private static String description(ReplyText reply) throws UnusableReplyException {
    String text =
        CharMatcher.whitespace()
            .trimAndCollapseFrom(CodeFences.contentsOrText(reply.text()).replace("**", ""), ' ');
    if (SAW_NOTHING.matcher(text).find()) {
      throw new UnusableReplyException(
          "it says that the model saw no picture, so this may not be a vision model");
    } else if (text.codePoints().noneMatch(Character::isLetter)) {
      throw new UnusableReplyException("it has no words");
    } else if (text.length() > MAX_LENGTH) {
      throw new UnusableReplyException("it is longer than " + MAX_LENGTH + " characters");
    }
    return text;
  }
}
