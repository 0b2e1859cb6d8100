<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>wary</groupId>
  <artifactId>parent</artifactId>
  <version>${revision}</version>
  <packaging>pom</packaging>
  <name>Wary</name>
  <description>Household-robot plans that are checked before anything moves.</description>
  <licenses>
    <license><name>Apache-2.0</name></license>
  </licenses>

  <modules>
    <module>packaging</module>
    <module>runtime</module>
    <module>dsl</module>
    <module>llm</module>
    <module>operations</module>
    <module>bench</module>
    <module>dsl.ide</module>
    <module>cli</module>
  </modules>

  <properties>
    <!-- Wary's version. docs/development.md says which files must repeat it. -->
    <revision>0.2.0</revision>
    <maven.compiler.release>17</maven.compiler.release>
    <maven.compiler.source>17</maven.compiler.source>
    <maven.compiler.target>17</maven.compiler.target>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
    <!-- The last release that runs on Java 17. -->
    <xtext.version>2.42.0</xtext.version>
    <jmh.version>1.37</jmh.version>
    <errorprone>-Xplugin:ErrorProne -XepExcludedPaths:.*/target/generated-.*</errorprone>
    <!-- Whose native code the packages hold. docs/how-to/install.md lists the choices. -->
    <wary.platform>all</wary.platform>
    <!-- Outside data that some tests read. They are skipped where it is absent. -->
    <wary.shared>${maven.multiModuleProjectDirectory}/../shared</wary.shared>
  </properties>

  <dependencyManagement>
    <dependencies>
      <dependency><groupId>wary</groupId><artifactId>runtime</artifactId><version>${project.version}</version></dependency>
      <dependency><groupId>wary</groupId><artifactId>runtime</artifactId><version>${project.version}</version><type>test-jar</type><scope>test</scope></dependency>
      <dependency><groupId>wary</groupId><artifactId>dsl</artifactId><version>${project.version}</version></dependency>
      <dependency><groupId>wary</groupId><artifactId>llm</artifactId><version>${project.version}</version></dependency>
      <dependency><groupId>wary</groupId><artifactId>llm</artifactId><version>${project.version}</version><type>test-jar</type><scope>test</scope></dependency>
      <dependency><groupId>wary</groupId><artifactId>dsl</artifactId><version>${project.version}</version><type>test-jar</type><scope>test</scope></dependency>
      <dependency><groupId>wary</groupId><artifactId>operations</artifactId><version>${project.version}</version></dependency>
      <dependency><groupId>wary</groupId><artifactId>bench</artifactId><version>${project.version}</version></dependency>
      <dependency><groupId>wary</groupId><artifactId>dsl.ide</artifactId><version>${project.version}</version></dependency>
      <dependency><groupId>com.google.code.gson</groupId><artifactId>gson</artifactId><version>2.13.2</version></dependency>
      <dependency><groupId>org.apache.commons</groupId><artifactId>commons-text</artifactId><version>1.15.0</version></dependency>
      <dependency><groupId>org.apache.commons</groupId><artifactId>commons-lang3</artifactId><version>3.20.0</version></dependency>
      <dependency><groupId>org.apache.commons</groupId><artifactId>commons-csv</artifactId><version>1.14.1</version></dependency>
      <dependency><groupId>org.locationtech.jts</groupId><artifactId>jts-core</artifactId><version>1.20.0</version></dependency>
      <dependency><groupId>org.slf4j</groupId><artifactId>slf4j-api</artifactId><version>2.0.17</version></dependency>
      <dependency><groupId>org.slf4j</groupId><artifactId>slf4j-nop</artifactId><version>2.0.17</version></dependency>
      <dependency><groupId>org.junit</groupId><artifactId>junit-bom</artifactId><version>5.14.5</version><type>pom</type><scope>import</scope></dependency>
      <dependency><groupId>org.eclipse.xtext</groupId><artifactId>xtext-dev-bom</artifactId><version>${xtext.version}</version><type>pom</type><scope>import</scope></dependency>
      <dependency><groupId>dev.langchain4j</groupId><artifactId>langchain4j-bom</artifactId><version>1.11.0</version><type>pom</type><scope>import</scope></dependency>
    </dependencies>
  </dependencyManagement>

  <dependencies>
    <dependency><groupId>org.jspecify</groupId><artifactId>jspecify</artifactId><version>1.0.0</version></dependency>
    <dependency><groupId>org.junit.jupiter</groupId><artifactId>junit-jupiter</artifactId><scope>test</scope></dependency>
    <dependency><groupId>org.assertj</groupId><artifactId>assertj-core</artifactId><version>3.27.7</version><scope>test</scope></dependency>
  </dependencies>

  <build>
    <pluginManagement>
      <plugins>
        <plugin><artifactId>maven-clean-plugin</artifactId><version>3.5.0</version></plugin>
        <plugin><artifactId>maven-resources-plugin</artifactId><version>3.3.1</version></plugin>
        <plugin><artifactId>maven-jar-plugin</artifactId><version>3.4.2</version></plugin>
        <plugin><artifactId>maven-dependency-plugin</artifactId><version>3.8.1</version></plugin>
        <plugin><artifactId>maven-shade-plugin</artifactId><version>3.6.1</version></plugin>
        <plugin>
          <artifactId>maven-compiler-plugin</artifactId>
          <version>3.14.1</version>
          <configuration><proc>none</proc></configuration>
        </plugin>
        <plugin>
          <artifactId>maven-surefire-plugin</artifactId>
          <version>3.5.4</version>
          <configuration>
            <forkCount>2</forkCount>
            <argLine>-XX:+UseSerialGC -XX:TieredStopAtLevel=1</argLine>
            <systemPropertyVariables>
              <wary.shared>${wary.shared}</wary.shared>
            </systemPropertyVariables>
            <!-- A developer's own model must never be called by a test. -->
            <excludedEnvironmentVariables>WARY_MODEL,WARY_BASE_URL,WARY_PROMPTS,OPENAI_API_KEY,ANTHROPIC_API_KEY</excludedEnvironmentVariables>
          </configuration>
        </plugin>
        <plugin><groupId>org.codehaus.mojo</groupId><artifactId>exec-maven-plugin</artifactId><version>3.6.3</version></plugin>
        <plugin><groupId>org.codehaus.mojo</groupId><artifactId>build-helper-maven-plugin</artifactId><version>3.6.1</version></plugin>
      </plugins>
    </pluginManagement>
  </build>

  <profiles>
    <!-- Off for the build that ./wary makes on first use. -->
    <profile>
      <id>lint</id>
      <activation><property><name>!quick</name></property></activation>
      <build>
        <plugins>
          <plugin>
            <groupId>com.diffplug.spotless</groupId>
            <artifactId>spotless-maven-plugin</artifactId>
            <!-- Later releases resolve the project's dependencies by themselves, and warn when that fails. -->
            <version>3.1.0</version>
            <configuration>
              <java>
                <!-- The last is for this module, so that laying out the Eclipse sources needs no Tycho. -->
                <includes><include>src/*/java/**/*.java</include><include>dsl.ui/*/src/**/*.java</include></includes>
                <googleJavaFormat><version>1.28.0</version></googleJavaFormat>
              </java>
            </configuration>
            <executions>
              <execution><phase>validate</phase><goals><goal>check</goal></goals></execution>
            </executions>
          </plugin>
          <plugin>
            <artifactId>maven-compiler-plugin</artifactId>
            <configuration>
              <failOnWarning>true</failOnWarning>
              <compilerArgs>
                <arg>-XDcompilePolicy=simple</arg>
                <arg>--should-stop=ifError=FLOW</arg>
                <arg>-Xlint:rawtypes,unchecked</arg>
              </compilerArgs>
              <annotationProcessorPaths combine.children="append">
                <path><groupId>com.google.errorprone</groupId><artifactId>error_prone_core</artifactId><version>2.42.0</version></path>
                <path><groupId>com.uber.nullaway</groupId><artifactId>nullaway</artifactId><version>0.13.2</version></path>
              </annotationProcessorPaths>
            </configuration>
            <executions>
              <execution>
                <id>default-compile</id>
                <configuration>
                  <compilerArgs combine.children="append">
                    <arg>${errorprone} -Xep:NullAway:ERROR -XepOpt:NullAway:AnnotatedPackages=wary -XepOpt:NullAway:UnannotatedSubPackages=wary.dsl.model -XepOpt:NullAway:ExcludedFieldAnnotations=picocli.CommandLine.Mixin,picocli.CommandLine.ParentCommand</arg>
                  </compilerArgs>
                </configuration>
              </execution>
              <execution>
                <id>default-testCompile</id>
                <configuration>
                  <compilerArgs combine.children="append">
                    <arg>${errorprone} -Xep:NullAway:OFF</arg>
                  </compilerArgs>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
    <profile>
      <id>benchmark</id>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-compiler-plugin</artifactId>
            <configuration>
              <proc combine.self="override"/>
              <annotationProcessorPaths>
                <path><groupId>org.openjdk.jmh</groupId><artifactId>jmh-generator-annprocess</artifactId><version>${jmh.version}</version></path>
              </annotationProcessorPaths>
            </configuration>
          </plugin>
        </plugins>
      </build>
    </profile>
    <!-- ./build turns this on where Python is installed. -->
    <profile>
      <id>python</id>
      <modules><module>python</module></modules>
    </profile>
    <!-- ./build turns this on where npm is installed. -->
    <profile>
      <id>vscode</id>
      <modules><module>dsl.vscode</module></modules>
    </profile>
  </profiles>
</project>
