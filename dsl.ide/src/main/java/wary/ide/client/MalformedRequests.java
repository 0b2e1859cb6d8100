package wary.ide.client;

import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.eclipse.lsp4j.jsonrpc.MessageConsumer;
import org.eclipse.lsp4j.jsonrpc.MessageIssueException;
import org.eclipse.lsp4j.jsonrpc.RemoteEndpoint;
import org.eclipse.lsp4j.jsonrpc.ResponseErrorException;
import org.eclipse.lsp4j.jsonrpc.messages.RequestMessage;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseError;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseErrorCode;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseMessage;
import org.eclipse.lsp4j.jsonrpc.validation.ReflectiveMessageValidator;
import org.jspecify.annotations.Nullable;

/**
 * Names the field at fault when a malformed request fails, in place of Java's exception. A request
 * is validated only after it has failed, so one that lacks a field that Wary ignores still works.
 */
public final class MalformedRequests {
  private static final Pattern PATH = Pattern.compile("(?i)path:? \\$\\.(\\S+)");

  private final Map<String, RequestMessage> unanswered = new ConcurrentHashMap<>();

  /** Wraps the messages of a connection, in both directions. */
  public MessageConsumer wrap(MessageConsumer next) {
    boolean isIncoming = next instanceof RemoteEndpoint;
    return message -> {
      if (isIncoming && message instanceof RequestMessage request && request.getId() != null) {
        unanswered.put(request.getId(), request);
      } else if (!isIncoming && message instanceof ResponseMessage response) {
        explain(response);
      }
      next.consume(message);
    };
  }

  private void explain(ResponseMessage response) {
    RequestMessage request = unanswered.remove(String.valueOf(response.getId()));
    ResponseError error = response.getError();
    if (error == null) {
      return;
    }
    if (error.getData() instanceof Throwable cause) {
      String field =
          pathIn(String.valueOf(cause.getMessage()))
              .map(MalformedRequests::quoted)
              .orElse("a field");
      response.setError(invalid(field + " has the wrong type in this request"));
    } else if (request != null && error.getCode() == ResponseErrorCode.InternalError.getValue()) {
      missingField(request)
          .ifPresent(field -> response.setError(invalid("the request lacks " + quoted(field))));
    }
  }

  private static Optional<String> missingField(RequestMessage request) {
    if (request.getParams() == null) {
      return Optional.of(request.getClass() == RequestMessage.class ? "params" : "arguments");
    }
    try {
      new ReflectiveMessageValidator().consume(request);
      return Optional.empty();
    } catch (MessageIssueException e) {
      return pathIn(e.getIssues().get(0).getText())
          .map(path -> path.replaceFirst("^params\\.", ""));
    }
  }

  private static Optional<String> pathIn(String message) {
    Matcher path = PATH.matcher(message);
    return path.find() ? Optional.of(path.group(1)) : Optional.empty();
  }

  private static String quoted(String field) {
    return '"' + field + '"';
  }

  /** Refuses a request that lacks a field which LSP4J does not know to be required. */
  public static <T> T required(@Nullable T value, String field) {
    if (value == null) {
      throw new ResponseErrorException(invalid("the request lacks " + quoted(field)));
    }
    return value;
  }

  private static ResponseError invalid(String message) {
    return new ResponseError(ResponseErrorCode.InvalidParams, message, null);
  }
}
