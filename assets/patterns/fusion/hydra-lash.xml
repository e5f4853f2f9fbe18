<?xml version="1.0"?>
<!-- A neck lashes across the field and back. Let the first stroke pass, then sidestep the return. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <fire>
      <direction type="absolute">125</direction>
      <speed>1.6</speed>
      <bullet label="petal"/>
    </fire>
    <repeat>
      <times>8</times>
      <action>
        <wait>6</wait>
        <fire>
          <direction type="sequence">13</direction>
          <speed>1.6</speed>
          <bullet label="petal"/>
        </fire>
      </action>
    </repeat>
    <wait>20</wait>
    <fire>
      <direction type="sequence">6.5</direction>
      <speed>1.6</speed>
      <bullet label="petal"/>
    </fire>
    <repeat>
      <times>8</times>
      <action>
        <wait>6</wait>
        <fire>
          <direction type="sequence">-13</direction>
          <speed>1.6</speed>
          <bullet label="petal"/>
        </fire>
      </action>
    </repeat>
  </action>
</bulletml>
