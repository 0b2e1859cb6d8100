package wary.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.Gson;
import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;

/** Speaks to a language server in plain JSON, in which "FOLDER/" stands for a folder's URI. */
public final class LspSession {
  private final DataInputStream fromServer;
  private final OutputStream toServer;
  private final String folderUri;

  public LspSession(InputStream fromServer, OutputStream toServer, Path folder) throws IOException {
    this.fromServer = new DataInputStream(fromServer);
    this.toServer = toServer;
    folderUri = folder.toUri().toString();
    ask("{method: 'initialize', params: {capabilities: {}}}");
  }

  public void open(Path file) throws IOException {
    Map<String, Object> document =
        Map.of(
            "uri",
            file.toUri().toString(),
            "languageId",
            "wary",
            "version",
            1,
            "text",
            Files.readString(file));
    send(Map.of("method", "textDocument/didOpen", "params", Map.of("textDocument", document)));
  }

  /** Returns the response, together with the edits that the server asked for meanwhile. */
  public JsonObject ask(String request) throws IOException {
    JsonObject message =
        JsonParser.parseString(request.replace("FOLDER/", folderUri)).getAsJsonObject();
    message.addProperty("id", "request");
    send(message);
    JsonArray edits = new JsonArray();
    while (true) {
      JsonObject next = receive();
      if (!next.has("method")) {
        next.add("edits", edits);
        return next;
      }
      if (next.get("method").getAsString().equals("workspace/applyEdit")) {
        edits.add(next.get("params"));
        send(Map.of("id", next.get("id"), "result", Map.of("applied", true)));
      }
    }
  }

  /** Waits for the next diagnostics of a file in the folder. */
  JsonArray diagnostics(String name) throws IOException {
    while (true) {
      if (receive().get("params") instanceof JsonObject params
          && params.has("diagnostics")
          && params.get("uri").getAsString().equals("FOLDER/" + name)) {
        return params.getAsJsonArray("diagnostics");
      }
    }
  }

  private void send(Object message) throws IOException {
    JsonElement json = new Gson().toJsonTree(message);
    json.getAsJsonObject().addProperty("jsonrpc", "2.0");
    byte[] body = json.toString().getBytes(UTF_8);
    toServer.write(("Content-Length: " + body.length + "\r\n\r\n").getBytes(UTF_8));
    toServer.write(body);
    toServer.flush();
  }

  private JsonObject receive() throws IOException {
    StringBuilder header = new StringBuilder();
    while (!header.toString().endsWith("\r\n\r\n")) {
      header.append((char) fromServer.readByte());
    }
    byte[] body = fromServer.readNBytes(Integer.parseInt(header.toString().replaceAll("\\D", "")));
    return JsonParser.parseString(new String(body, UTF_8).replace(folderUri, "FOLDER/"))
        .getAsJsonObject();
  }
}
