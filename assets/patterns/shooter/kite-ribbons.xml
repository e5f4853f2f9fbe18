<?xml version="1.0"?>
<!-- A ribbon that flutters along a line to you: give it a wide berth. -->
<bulletml>
  <action label="top">
    <wait>70</wait>
    <fire><direction type="aim">0</direction><speed>2</speed><bullet label="petal"/></fire>
    <repeat><times>2+$rank</times><action>
      <repeat><times>2</times><action>
        <wait>4</wait>
        <fire><direction type="sequence">2</direction><speed>2</speed><bullet label="petal"/></fire>
      </action></repeat>
      <repeat><times>3</times><action>
        <wait>4</wait>
        <fire><direction type="sequence">-2</direction><speed>2</speed><bullet label="petal"/></fire>
      </action></repeat>
      <wait>4</wait>
      <fire><direction type="sequence">2</direction><speed>2</speed><bullet label="petal"/></fire>
    </action></repeat>
  </action>
</bulletml>
