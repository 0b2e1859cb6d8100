<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent><groupId>wary</groupId><artifactId>parent</artifactId><version>${revision}</version></parent>
  <artifactId>dsl.ide</artifactId>
  <description>The language server.</description>

  <dependencies>
    <dependency><groupId>wary</groupId><artifactId>operations</artifactId></dependency>
    <dependency><groupId>com.google.code.gson</groupId><artifactId>gson</artifactId></dependency>
    <dependency><groupId>com.google.guava</groupId><artifactId>guava</artifactId></dependency>
    <dependency><groupId>org.apache.commons</groupId><artifactId>commons-lang3</artifactId></dependency>
    <dependency><groupId>org.eclipse.lsp4j</groupId><artifactId>org.eclipse.lsp4j</artifactId></dependency>
    <dependency><groupId>org.eclipse.lsp4j</groupId><artifactId>org.eclipse.lsp4j.debug</artifactId><version>1.0.0</version></dependency>
    <dependency><groupId>org.slf4j</groupId><artifactId>slf4j-nop</artifactId><scope>test</scope></dependency>
    <dependency><groupId>wary</groupId><artifactId>llm</artifactId><type>test-jar</type></dependency>
    <dependency><groupId>wary</groupId><artifactId>runtime</artifactId><type>test-jar</type></dependency>
  </dependencies>
</project>
