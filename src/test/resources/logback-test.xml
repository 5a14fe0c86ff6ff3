<configuration>
  <appender name="console" class="ch.qos.logback.core.ConsoleAppender">
    <target>System.err</target>
    <encoder>
      <pattern>%d{HH:mm:ss.SSS} %-5level %logger{0} %kvp %msg%n</pattern>
    </encoder>
  </appender>
  <!-- -Dlog.kafka=info shows what the broker and the clients say. -->
  <logger name="org.apache.kafka" level="${log.kafka:-off}"/>
  <logger name="kafka" level="${log.kafka:-off}"/>
  <logger name="state.change.logger" level="off"/>
  <logger name="io.ksqlnode" level="${log.node:-warn}"/>
  <root level="warn">
    <appender-ref ref="console"/>
  </root>
</configuration>
