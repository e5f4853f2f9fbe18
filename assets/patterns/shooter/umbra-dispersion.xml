<?xml version="1.0"?>
<!-- A ray that splits into seven, each at its own speed: pass on the slow side. -->
<bulletml>
  <action label="top">
    <wait>60</wait>
    <fire><direction type="aim">0</direction><speed>2</speed><bulletRef label="orbRay"/></fire>
  </action>
  <bullet label="orbRay"><action>
    <changeSpeed><speed>0.5</speed><term>50</term></changeSpeed>
    <wait>50</wait>
    <fire><direction type="relative">-24</direction><speed>1.3</speed><bullet label="needle"/></fire>
    <repeat><times>6</times><action>
      <fire><direction type="sequence">8</direction><speed type="sequence">0.14</speed><bullet label="needle"/></fire>
    </action></repeat>
    <vanish/>
  </action></bullet>
</bulletml>
