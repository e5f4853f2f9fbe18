<?xml version="1.0"?>
<!-- Gusts carry whole rings to the left and to the right: lean into each gust, and watch for the aimed darts. -->
<bulletml>
  <action label="top">
    <repeat><times>3</times><action>
      <actionRef label="gust"><param>0.7</param></actionRef>
      <actionRef label="gust"><param>-0.7</param></actionRef>
    </action></repeat>
  </action>
  <action label="topDarts">
    <repeat><times>3</times><action>
      <wait>95</wait>
      <fire><direction type="aim">0</direction><speed>2</speed><bullet label="dart"/></fire>
      <repeat><times>2</times><action>
        <fire><direction type="sequence">0</direction><speed type="sequence">0.2</speed><bullet label="dart"/></fire>
      </action></repeat>
    </action></repeat>
  </action>
  <action label="gust">
    <actionRef label="ring"><param>20+12*$rank</param><param>$1</param></actionRef>
    <wait>8</wait>
    <actionRef label="ring2"><param>20+12*$rank</param><param>$1</param></actionRef>
    <wait>48-15*$rank</wait>
  </action>
  <bullet label="petalLeaf"><action>
    <wait>20</wait>
    <accel><horizontal>$1</horizontal><vertical>0.2</vertical><term>60</term></accel>
  </action></bullet>
  <!-- $1 is the count, and $1-$1%1 its whole part. -->
  <action label="ring">
    <fire>
      <direction type="aim">0</direction><speed>1.6</speed>
      <bulletRef label="petalLeaf"><param>$2</param></bulletRef>
    </fire>
    <repeat><times>$1-1</times><action>
      <fire>
        <direction type="sequence">360/($1-$1%1)</direction><speed>1.6</speed>
        <bulletRef label="petalLeaf"><param>$2</param></bulletRef>
      </fire>
    </action></repeat>
  </action>
  <action label="ring2">
    <fire>
      <direction type="sequence">360/($1-$1%1)</direction><speed>1.6</speed>
      <bulletRef label="petalLeaf"><param>$2</param></bulletRef>
    </fire>
    <repeat><times>$1-1</times><action>
      <fire>
        <direction type="sequence">360/($1-$1%1)</direction><speed>1.6</speed>
        <bulletRef label="petalLeaf"><param>$2</param></bulletRef>
      </fire>
    </action></repeat>
  </action>
</bulletml>
