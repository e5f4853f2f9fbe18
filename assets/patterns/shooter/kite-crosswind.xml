<?xml version="1.0"?>
<!-- Rows of gusts are blown to the left and to the right: lean with each row, and pass between two gusts. -->
<bulletml>
  <action label="top">
    <repeat><times>2</times><action>
      <actionRef label="row"><param>1</param></actionRef>
      <actionRef label="row"><param>-1</param></actionRef>
    </action></repeat>
  </action>
  <action label="topDart">
    <repeat><times>2</times><action>
      <wait>90</wait>
      <fire><direction type="aim">0</direction><speed>1.6</speed><bullet label="orb"/></fire>
    </action></repeat>
  </action>
  <action label="row">
    <fire>
      <direction type="aim">-66*$1</direction><speed>1.4</speed>
      <bulletRef label="petalLeaf"><param>$1</param></bulletRef>
    </fire>
    <actionRef label="gust"><param>$1</param></actionRef>
    <repeat><times>4</times><action>
      <wait>2</wait>
      <fire>
        <direction type="sequence">20*$1</direction><speed>1.4</speed>
        <bulletRef label="petalLeaf"><param>$1</param></bulletRef>
      </fire>
      <actionRef label="gust"><param>$1</param></actionRef>
    </action></repeat>
    <wait>65-35*$rank</wait>
  </action>
  <action label="gust">
    <fire>
      <direction type="sequence">2.2*$1</direction><speed>1.44</speed>
      <bulletRef label="petalLeaf"><param>$1</param></bulletRef>
    </fire>
    <fire>
      <direction type="sequence">2.2*$1</direction><speed>1.44</speed>
      <bulletRef label="petalLeaf"><param>$1</param></bulletRef>
    </fire>
    <fire>
      <direction type="sequence">2.2*$1</direction><speed>1.4</speed>
      <bulletRef label="petalLeaf"><param>$1</param></bulletRef>
    </fire>
    <fire>
      <direction type="sequence">2.2*$1</direction><speed>1.36</speed>
      <bulletRef label="petalLeaf"><param>$1</param></bulletRef>
    </fire>
    <fire>
      <direction type="sequence">2.2*$1</direction><speed>1.36</speed>
      <bulletRef label="petalLeaf"><param>$1</param></bulletRef>
    </fire>
    <fire>
      <direction type="sequence">2.2*$1</direction><speed>1.4</speed>
      <bulletRef label="petalLeaf"><param>$1</param></bulletRef>
    </fire>
  </action>
  <bullet label="petalLeaf"><action>
    <wait>20</wait>
    <accel><horizontal>-0.25*$1</horizontal><term>60</term></accel>
  </action></bullet>
</bulletml>
