<?xml version="1.0"?>
<!-- Two jaws that close on where you were: hold still between them, then leave before the last shot. -->
<bulletml>
  <action label="top">
    <wait>40</wait>
    <fire><direction type="aim">-30</direction><speed>2</speed><bullet label="needle"/></fire>
    <repeat><times>5</times><action>
      <wait>7</wait>
      <fire><direction type="sequence">4.6</direction><speed>2</speed><bullet label="needle"/></fire>
    </action></repeat>
    <wait>30</wait>
    <fire><direction type="aim">0</direction><speed>2</speed><bullet label="dart"/></fire>
  </action>
</bulletml>
