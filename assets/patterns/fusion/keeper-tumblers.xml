<?xml version="1.0"?>
<!-- Three arcs, each turned half a notch from the last. Take one short step for each. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <actionRef label="arc">
      <param>120</param>
    </actionRef>
    <wait>55</wait>
    <actionRef label="arc">
      <param>130</param>
    </actionRef>
    <wait>55</wait>
    <actionRef label="arc">
      <param>120</param>
    </actionRef>
  </action>
  <action label="arc">
    <fire>
      <direction type="absolute">$1</direction>
      <speed>1.4</speed>
      <bullet label="star"/>
    </fire>
    <repeat>
      <times>6</times>
      <action>
        <fire>
          <direction type="sequence">20</direction>
          <speed>1.4</speed>
          <bullet label="star"/>
        </fire>
      </action>
    </repeat>
  </action>
</bulletml>
