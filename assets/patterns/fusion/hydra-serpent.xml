<?xml version="1.0"?>
<!-- A serpent that winds down towards where you were. Leave its lane, or cross it behind the tail. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <fire>
      <direction type="aim">0</direction>
      <speed>1.7</speed>
      <bulletRef label="orb"/>
    </fire>
    <repeat>
      <times>7+$rank*6</times>
      <action>
        <wait>9</wait>
        <fire>
          <direction type="sequence">0</direction>
          <speed>1.7</speed>
          <bulletRef label="round"/>
        </fire>
      </action>
    </repeat>
  </action>
  <bullet label="orb">
    <action>
      <actionRef label="wind"/>
    </action>
  </bullet>
  <bullet label="round">
    <action>
      <actionRef label="wind"/>
    </action>
  </bullet>
  <action label="wind">
    <changeDirection>
      <direction type="relative">35</direction>
      <term>15</term>
    </changeDirection>
    <wait>15</wait>
    <repeat>
      <times>4</times>
      <action>
        <changeDirection>
          <direction type="relative">-70</direction>
          <term>30</term>
        </changeDirection>
        <wait>30</wait>
        <changeDirection>
          <direction type="relative">70</direction>
          <term>30</term>
        </changeDirection>
        <wait>30</wait>
      </action>
    </repeat>
  </action>
</bulletml>
