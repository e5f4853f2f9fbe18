<?xml version="1.0"?>
<!-- Arrowheads of guards fly at you: go round the whole wedge. -->
<bulletml>
  <action label="top">
    <wait>70</wait>
    <repeat><times>2</times><action>
      <fire><direction type="aim">0</direction><speed>1.8</speed><bullet label="dart"/></fire>
      <fire><direction type="aim">-2</direction><speed>1.7</speed><bullet label="dart"/></fire>
      <fire><direction type="aim">2</direction><speed>1.7</speed><bullet label="dart"/></fire>
      <wait>186-102*$rank</wait>
    </action></repeat>
  </action>
</bulletml>
