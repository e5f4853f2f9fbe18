<?xml version="1.0"?>
<!-- A level bar of four that drops from its shield. Go round the end of it, and send the ball up behind. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <fire>
      <direction type="absolute">90</direction>
      <speed>0.4</speed>
      <bulletRef label="round"/>
    </fire>
    <fire>
      <direction type="absolute">270</direction>
      <speed>0.4</speed>
      <bulletRef label="round"/>
    </fire>
    <fire>
      <direction type="absolute">90</direction>
      <speed>1.2</speed>
      <bulletRef label="round"/>
    </fire>
    <fire>
      <direction type="absolute">270</direction>
      <speed>1.2</speed>
      <bulletRef label="round"/>
    </fire>
  </action>
  <bullet label="round">
    <action>
      <wait>30</wait>
      <changeDirection>
        <direction type="absolute">180</direction>
        <term>1</term>
      </changeDirection>
      <changeSpeed>
        <speed>1.5</speed>
        <term>1</term>
      </changeSpeed>
    </action>
  </bullet>
</bulletml>
