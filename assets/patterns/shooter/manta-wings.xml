<?xml version="1.0"?>
<!-- Pairs of wings that beat towards you: go just beside the beak, then through the feathers. -->
<bulletml>
  <action label="top">
    <repeat><times>4</times><action>
      <fire><direction type="aim">0</direction><speed>1.9</speed><bullet label="orb"/></fire>
      <actionRef label="wing"><param>1</param></actionRef>
      <actionRef label="wing"><param>-1</param></actionRef>
      <wait>75-23*$rank</wait>
    </action></repeat>
  </action>
  <action label="wing">
    <actionRef label="feathers"><param>$1</param><param>1.8</param></actionRef>
    <actionRef label="feathers"><param>$1</param><param>1.62</param></actionRef>
  </action>
  <action label="feathers">
    <fire><direction type="aim">8*$1</direction><speed>$2</speed><bullet label="petal"/></fire>
    <repeat><times>4</times><action>
      <fire><direction type="sequence">7*$1</direction><speed type="sequence">-0.1</speed><bullet label="petal"/></fire>
    </action></repeat>
    <repeat><times>4+2*$rank</times><action>
      <fire><direction type="sequence">7*$1</direction><speed type="sequence">0.09</speed><bullet label="petal"/></fire>
    </action></repeat>
  </action>
</bulletml>
