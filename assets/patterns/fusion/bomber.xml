<?xml version="1.0"?>
<!-- A stick of bombs, each of which splits three ways. Stand between two bombs, not under one. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <repeat>
      <times>3</times>
      <action>
        <fire>
          <direction type="absolute">180</direction>
          <speed>1</speed>
          <bulletRef label="orb"/>
        </fire>
        <wait>55</wait>
      </action>
    </repeat>
  </action>
  <bullet label="orb">
    <action>
      <wait>75</wait>
      <fire>
        <direction type="absolute">155</direction>
        <speed>1.6</speed>
        <bullet label="dart"/>
      </fire>
      <repeat>
        <times>2</times>
        <action>
          <fire>
            <direction type="sequence">25</direction>
            <speed>1.6</speed>
            <bullet label="dart"/>
          </fire>
        </action>
      </repeat>
      <vanish/>
    </action>
  </bullet>
</bulletml>
