<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent><groupId>wary</groupId><artifactId>dsl.ui</artifactId><version>${revision}</version></parent>
  <artifactId>wary.ui.tests</artifactId>
  <packaging>eclipse-test-plugin</packaging>
  <description>Tests of the plug-in, in a real workbench with the real server.</description>

  <!-- The tests are this module's main sources. -->
  <dependencies>
    <dependency><groupId>org.junit.jupiter</groupId><artifactId>junit-jupiter</artifactId><scope>provided</scope></dependency>
    <dependency><groupId>org.assertj</groupId><artifactId>assertj-core</artifactId><version>3.27.7</version><scope>provided</scope></dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <groupId>org.eclipse.tycho</groupId>
        <artifactId>target-platform-configuration</artifactId>
        <configuration>
          <!-- What a workbench needs to start, and no manifest asks for. -->
          <dependency-resolution>
            <extraRequirements>
              <requirement><type>eclipse-plugin</type><id>org.apache.batik.constants</id><versionRange>0.0.0</versionRange></requirement>
              <requirement><type>eclipse-plugin</type><id>org.apache.batik.i18n</id><versionRange>0.0.0</versionRange></requirement>
              <requirement><type>eclipse-plugin</type><id>org.apache.batik.util</id><versionRange>0.0.0</versionRange></requirement>
              <requirement><type>eclipse-plugin</type><id>org.apache.felix.scr</id><versionRange>0.0.0</versionRange></requirement>
              <requirement><type>eclipse-plugin</type><id>org.eclipse.equinox.event</id><versionRange>0.0.0</versionRange></requirement>
              <requirement><type>eclipse-plugin</type><id>org.eclipse.swt.svg</id><versionRange>0.0.0</versionRange></requirement>
              <requirement><type>eclipse-plugin</type><id>org.eclipse.ui.ide.application</id><versionRange>0.0.0</versionRange></requirement>
              <requirement><type>eclipse-plugin</type><id>org.eclipse.ui.themes</id><versionRange>0.0.0</versionRange></requirement>
              <requirement><type>eclipse-plugin</type><id>${swt}</id><versionRange>0.0.0</versionRange></requirement>
            </extraRequirements>
          </dependency-resolution>
        </configuration>
      </plugin>
      <plugin>
        <groupId>org.eclipse.tycho</groupId>
        <artifactId>tycho-surefire-plugin</artifactId>
        <version>${tycho.version}</version>
        <configuration>
          <useUIHarness>true</useUIHarness>
          <!-- The tests wait on a thread of their own, as a user does, while the workbench runs. -->
          <useUIThread>false</useUIThread>
          <forkedProcessTimeoutInSeconds>900</forkedProcessTimeoutInSeconds>
          <trimStackTrace>false</trimStackTrace>
          <argLine>-XX:TieredStopAtLevel=1 -XX:+UseSerialGC ${firstThread}</argLine>
          <!-- A secure storage of the tests' own. Any file will do as its password. -->
          <appArgLine>-eclipse.keyring "${project.build.directory}/work/keyring" -eclipse.password "${project.basedir}/build.properties"</appArgLine>
        </configuration>
      </plugin>
    </plugins>
  </build>

  <properties>
    <swt>org.eclipse.swt.gtk.linux.x86_64</swt>
    <firstThread/>
  </properties>

  <profiles>
    <profile>
      <id>linux-arm</id>
      <activation><os><name>linux</name><arch>aarch64</arch></os></activation>
      <properties><swt>org.eclipse.swt.gtk.linux.aarch64</swt></properties>
    </profile>
    <profile>
      <id>mac</id>
      <activation><os><family>mac</family></os></activation>
      <properties><swt>org.eclipse.swt.cocoa.macosx.${os.arch}</swt><firstThread>-XstartOnFirstThread</firstThread></properties>
    </profile>
    <profile>
      <id>windows</id>
      <activation><os><family>windows</family></os></activation>
      <properties><swt>org.eclipse.swt.win32.win32.x86_64</swt></properties>
    </profile>
  </profiles>
</project>
