<?xml version="1.0"?>
<!-- Two walls close round you, then an orb comes down the corridor. Leave as soon as the walls have passed, or hug one. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <fire>
      <direction type="aim">-9</direction>
      <speed>1.8</speed>
      <bullet label="round"/>
    </fire>
    <fire>
      <direction type="sequence">18</direction>
      <speed>1.8</speed>
      <bullet label="round"/>
    </fire>
    <repeat>
      <times>2</times>
      <action>
        <wait>10</wait>
        <fire>
          <direction type="sequence">-18</direction>
          <speed>1.8</speed>
          <bullet label="round"/>
        </fire>
        <fire>
          <direction type="sequence">18</direction>
          <speed>1.8</speed>
          <bullet label="round"/>
        </fire>
      </action>
    </repeat>
    <wait>30</wait>
    <fire>
      <direction type="sequence">-9</direction>
      <speed>1.5</speed>
      <bullet label="orb"/>
    </fire>
  </action>
</bulletml>
