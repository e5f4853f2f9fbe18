<?xml version="1.0"?>
<!-- A ribbon that flutters out towards the edge: the room between the two is yours. -->
<bulletml>
  <action label="top">
    <wait>70</wait>
    <fire><direction type="absolute">154</direction><speed>1.8</speed><bullet label="petal"/></fire>
    <repeat><times>2+2*$rank</times><action>
      <repeat><times>2</times><action>
        <wait>4</wait>
        <fire><direction type="sequence">1.2</direction><speed>1.8</speed><bullet label="petal"/></fire>
      </action></repeat>
      <repeat><times>4</times><action>
        <wait>4</wait>
        <fire><direction type="sequence">-1.2</direction><speed>1.8</speed><bullet label="petal"/></fire>
      </action></repeat>
      <repeat><times>2</times><action>
        <wait>4</wait>
        <fire><direction type="sequence">1.2</direction><speed>1.8</speed><bullet label="petal"/></fire>
      </action></repeat>
    </action></repeat>
  </action>
</bulletml>
