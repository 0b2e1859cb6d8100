<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent><groupId>wary</groupId><artifactId>parent</artifactId><version>${revision}</version></parent>
  <artifactId>dsl.ui</artifactId>
  <packaging>pom</packaging>
  <description>Wary in Eclipse. It is a Maven run of its own, so that no other build waits for Tycho.</description>

  <modules>
    <module>program</module>
    <module>plugin</module>
    <module>tests</module>
    <module>feature</module>
    <module>site</module>
  </modules>

  <properties>
    <!-- The last release that runs on Java 17. -->
    <tycho.version>4.0.13</tycho.version>
    <tycho.localArtifacts>ignore</tycho.localArtifacts>
    <root>${maven.multiModuleProjectDirectory}</root>
    <!-- The root module checks these sources. -->
    <spotless.check.skip>true</spotless.check.skip>
  </properties>

  <build>
    <sourceDirectory>src</sourceDirectory>
    <plugins>
      <plugin>
        <groupId>org.eclipse.tycho</groupId>
        <artifactId>tycho-maven-plugin</artifactId>
        <version>${tycho.version}</version>
        <extensions>true</extensions>
      </plugin>
      <plugin>
        <groupId>org.eclipse.tycho</groupId>
        <artifactId>target-platform-configuration</artifactId>
        <version>${tycho.version}</version>
        <configuration>
          <target><file>${root}/dsl.ui/platform.target</file></target>
          <executionEnvironment>JavaSE-17</executionEnvironment>
        </configuration>
      </plugin>
      <!-- javac in place of Eclipse's compiler, so that Error Prone and NullAway see these sources too. -->
      <plugin>
        <groupId>org.eclipse.tycho</groupId>
        <artifactId>tycho-compiler-plugin</artifactId>
        <version>${tycho.version}</version>
        <executions>
          <execution><id>default-compile</id><phase>none</phase></execution>
          <execution><id>default-testCompile</id><phase>none</phase></execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <executions>
          <execution><id>default-compile</id><phase>compile</phase><goals><goal>compile</goal></goals></execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
