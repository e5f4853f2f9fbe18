<?xml version="1.0"?>
<!-- Gun crews line up and fire abreast, straight and then raking: stand between two files. -->
<bulletml>
  <action label="top">
    <actionRef label="battery"><param>180</param><param>-5.6</param></actionRef>
    <actionRef label="battery"><param>196</param><param>-5.2</param></actionRef>
    <actionRef label="battery"><param>180</param><param>-5</param></actionRef>
    <actionRef label="battery"><param>164</param><param>-5.6</param></actionRef>
  </action>
  <action label="topChaser">
    <repeat><times>3</times><action>
      <wait>90</wait>
      <fire><direction type="aim">0</direction><speed>1.7</speed><bullet label="orb"/></fire>
    </action></repeat>
  </action>
  <action label="battery">
    <fire>
      <direction type="absolute">90</direction><speed>$2</speed>
      <bulletRef label="starGun"><param>$1</param></bulletRef>
    </fire>
    <repeat><times>7+3*$rank-3*$rank%1</times><action>
      <fire>
        <direction type="absolute">90</direction><speed type="sequence">11.2/(7+3*$rank-3*$rank%1)</speed>
        <bulletRef label="starGun"><param>$1</param></bulletRef>
      </fire>
    </action></repeat>
    <wait>80-44*$rank</wait>
  </action>
  <bullet label="starGun"><action>
    <changeSpeed><speed>0</speed><term>56</term></changeSpeed>
    <wait>60</wait>
    <repeat><times>4</times><action>
      <fire><direction type="absolute">$1</direction><speed>1.7</speed><bullet label="needle"/></fire>
      <wait>7</wait>
    </action></repeat>
    <vanish/>
  </action></bullet>
</bulletml>
