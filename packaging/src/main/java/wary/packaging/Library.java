package wary.packaging;

import com.google.common.base.Splitter;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import javax.xml.XMLConstants;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.xpath.XPathConstants;
import javax.xml.xpath.XPathExpressionException;
import javax.xml.xpath.XPathFactory;
import org.w3c.dom.Document;
import org.w3c.dom.NodeList;
import org.xml.sax.SAXException;

/**
 * A jar in the local Maven repository, as its pom describes it.
 *
 * @param licences the names in the pom, or else in the nearest parent that has any
 * @param site the project's web address, found in the same way, or empty
 */
record Library(
    Path jar, String group, String artifact, String version, List<String> licences, String site) {

  static Library of(Path jar) throws IOException {
    Path folder = Objects.requireNonNull(jar.getParent());
    String version = String.valueOf(folder.getFileName());
    String artifact = folder.getName(folder.getNameCount() - 2).toString();
    Document pom = read(folder.resolve(artifact + "-" + version + ".pom"));
    List<String> groups = texts(pom, "/project/groupId");
    String group = groups.isEmpty() ? parent(pom, "groupId") : groups.get(0);
    int depth = Splitter.on('.').splitToList(group).size() + 2;
    Path repository = folder.resolve("../".repeat(depth)).normalize();
    List<String> sites = inherited(repository, pom, "/project/url[not(contains(., '${'))]");
    return new Library(
        jar,
        group,
        artifact,
        version,
        inherited(repository, pom, "/project/licenses/license/name"),
        sites.isEmpty() ? "" : sites.get(0));
  }

  String coordinates() {
    return group + ":" + artifact + ":" + version;
  }

  private static List<String> inherited(Path repository, Document pom, String query)
      throws IOException {
    List<String> own = texts(pom, query);
    if (!own.isEmpty() || texts(pom, "/project/parent").isEmpty()) {
      return own;
    }
    String artifact = parent(pom, "artifactId");
    String version = parent(pom, "version");
    Path file =
        Path.of(
            parent(pom, "groupId").replace('.', '/'),
            artifact,
            version,
            artifact + "-" + version + ".pom");
    return inherited(repository, read(repository.resolve(file)), query);
  }

  private static String parent(Document pom, String field) {
    return texts(pom, "/project/parent/" + field).get(0);
  }

  private static Document read(Path pom) throws IOException {
    try {
      DocumentBuilderFactory factory = DocumentBuilderFactory.newDefaultInstance();
      factory.setAttribute(XMLConstants.ACCESS_EXTERNAL_DTD, "");
      return factory.newDocumentBuilder().parse(pom.toFile());
    } catch (ParserConfigurationException | SAXException e) {
      throw new IOException("cannot read " + pom + ": " + e.getMessage(), e);
    }
  }

  private static List<String> texts(Document pom, String query) {
    try {
      NodeList nodes =
          (NodeList)
              XPathFactory.newDefaultInstance()
                  .newXPath()
                  .evaluate(query, pom, XPathConstants.NODESET);
      return IntStream.range(0, nodes.getLength())
          .mapToObj(index -> nodes.item(index).getTextContent().strip())
          .toList();
    } catch (XPathExpressionException e) {
      throw new IllegalArgumentException(query, e);
    }
  }
}
